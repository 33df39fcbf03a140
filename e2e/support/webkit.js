import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { connect, createServer } from "node:net";
import { setTimeout as delay } from "node:timers/promises";
import { findProgram } from "./programs.js";

const PATIENCE_MS = 60_000;
const ELEMENT = "element-6066-11e4-a52e-4f735466cecf"; // how W3C WebDriver marks an element's id

/** Asks until the answer is truthy. WebDriver has no events to wait on. */
async function until(what, ask) {
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await delay(50)) {
    const answer = await ask();
    if (answer) return answer;
  }
  throw new Error(`Gave up waiting for ${what}.`);
}

async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

const listening = (port) =>
  until(`port ${port}`, () => {
    const socket = connect(port, "127.0.0.1");
    return once(socket, "connect").then(
      () => socket.destroy(),
      () => false,
    );
  });

/** Debian keeps this one off the PATH. */
function findMiniBrowser() {
  const folders = readdirSync("/usr/lib").map((name) => `/usr/lib/${name}/webkit2gtk-4.1/MiniBrowser`);
  return (!process.env.MINIBROWSER && folders.find(existsSync)) || findProgram("MINIBROWSER", "MiniBrowser");
}

/** WebKitGTK on a screen of its own, driven over W3C WebDriver. Playwright drives only its own build of WebKit. */
export class WebKit {
  #children = [];
  #session;

  async start() {
    const screen = this.#run(findProgram("XVFB", "Xvfb"), [
      "-displayfd",
      "1",
      "-screen",
      "0",
      "1280x900x24",
      "-nolisten",
      "tcp",
    ]);
    const [display] = await once(screen.stdout, "data");
    const [inspectorPort, driverPort] = await Promise.all([freePort(), freePort()]);
    const inspector = `127.0.0.1:${inspectorPort}`;
    // With autoplay denied, sound needs a gesture, as it does in Safari.
    this.#run(findMiniBrowser(), ["--automation", "--autoplay-policy=deny"], {
      DISPLAY: `:${`${display}`.trim()}`,
      LANGUAGE: "en",
      WEBKIT_DISABLE_COMPOSITING_MODE: "1",
      WEBKIT_INSPECTOR_SERVER: inspector,
    });
    await listening(inspectorPort);
    this.#run(findProgram("WEBKIT_DRIVER", "WebKitWebDriver"), [`--port=${driverPort}`, `--target=${inspector}`]);
    await listening(driverPort);

    this.#session = `http://127.0.0.1:${driverPort}/session`;
    const { sessionId, capabilities } = await this.send("", { capabilities: {} });
    this.#session += `/${sessionId}`;
    this.version = capabilities.browserVersion;
  }

  #run(program, flags, variables) {
    const child = spawn(program, flags, { env: { ...process.env, ...variables }, stdio: ["ignore", "pipe", "ignore"] });
    this.#children.unshift(child);
    return child;
  }

  async send(command, body = {}) {
    const options = { method: "POST", body: JSON.stringify(body), signal: AbortSignal.timeout(PATIENCE_MS) };
    const response = await fetch(this.#session + command, options);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebDriver ${command}: ${value.error}: ${value.message}`);
    return value;
  }

  evaluate(work, ...args) {
    return this.send("/execute/sync", { script: `return (${work})(...arguments)`, args });
  }

  /** Waits for an element that shows, and has this text if one is given. Resolves to its id. */
  async find(selector, text = null) {
    const search = (selector, text) =>
      [...document.querySelectorAll(selector)].find(
        (element) => element.getClientRects().length > 0 && (text === null || element.textContent === text),
      );
    return (await until(`${selector} ${text ?? ""}`, () => this.evaluate(search, selector, text)))[ELEMENT];
  }

  async click(selector, text) {
    const element = await this.find(selector, text);
    const takesTaps = (control) => getComputedStyle(control).pointerEvents !== "none";
    await until(`${selector} to take taps`, () => this.evaluate(takesTaps, { [ELEMENT]: element }));
    await this.send(`/element/${element}/click`);
  }

  async type(selector, text) {
    await this.send(`/element/${await this.find(selector)}/value`, { text });
  }

  /** Presses a key wherever the focus is. */
  press(value) {
    const actions = ["keyDown", "keyUp"].map((type) => ({ type, value }));
    return this.send("/actions", { actions: [{ type: "key", id: "keyboard", actions }] });
  }

  texts(selector) {
    return this.evaluate(
      (selector) => [...document.querySelectorAll(selector)].map((each) => each.textContent),
      selector,
    );
  }

  stop() {
    for (const child of this.#children) child.kill();
  }
}
