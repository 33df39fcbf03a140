import { Friend } from "./friend.js";
import { Player, SIZES } from "./player.js";
import { startProxy } from "./proxy.js";

/**
 * A script taps faster than any person, and the page would take its taps for double ones. So taps have
 * a clock of their own, on which they are `tapGap` milliseconds apart, however busy the machine is.
 */
function paceTaps() {
  let now = 0;
  window.tapGap = 1000;
  const stamp = (event) => {
    now += window.tapGap;
    Object.defineProperty(event, "timeStamp", { value: now });
  };
  addEventListener("pointerdown", stamp, true);
}

/** The people of one test or script, in browsers and on sockets, around one server. */
export class Party {
  /** Uncaught errors and breaches of the content security policy, on any page. */
  pageErrors = [];
  #browser;
  #guests = [];

  constructor(browser, server) {
    this.#browser = browser;
    this.server = server;
  }

  /** Someone with a browser of their own. `root` is the address by which they reach the app; `prepare` gets their page before it loads. */
  async player({ size = "desktop", root = this.server.url, prepare, ...options } = {}) {
    const phone = size !== "desktop";
    const context = await this.#browser.newContext({
      viewport: SIZES[size],
      hasTouch: phone,
      isMobile: phone,
      locale: "en-GB",
      reducedMotion: "reduce",
      ...options,
    });
    this.#guests.push(context);
    await context.addInitScript(paceTaps);
    context.on("weberror", (failure) => this.pageErrors.push(failure.error().stack));
    context.on(
      "console",
      (line) => /Content Security Policy|Trusted/.test(line.text()) && this.pageErrors.push(line.text()),
    );
    const page = await context.newPage();
    await prepare?.(page);
    return new Player(page, root);
  }

  async proxy(options) {
    const proxy = await startProxy(this.server, options);
    this.#guests.push(proxy);
    return proxy;
  }

  async enter(entry) {
    const friend = await Friend.enter(this.server, entry);
    this.#guests.push(friend);
    return friend;
  }

  friend(code, name) {
    return this.enter({ type: "join", room: code, name });
  }

  /** A room hosted by Zoe, on a socket. It has no clock, so a slow machine changes nothing. */
  room(settings = {}) {
    return this.enter({ type: "create", name: "Zoe", settings: { turnSeconds: 0, inOrder: true, ...settings } });
  }

  /** Ana in a browser, with Zoe as host and first in turn. */
  async pair(settings, options) {
    const [zoe, ana] = await Promise.all([this.room(settings), this.player(options)]);
    await ana.join(zoe.code, "Ana");
    await zoe.send("ping");
    return { ana, zoe, code: zoe.code };
  }

  /** The same, with Ana as host. */
  async hostedByAna(settings, options) {
    const pair = await this.pair(settings, options);
    await pair.zoe.send("makeHost", { player: pair.zoe.idOf("Ana") });
    return pair;
  }

  /** Ana alone in a round, so that every turn is hers. Zoe has left her seat, and watches. */
  async solo(settings, options) {
    const { ana, zoe, code } = await this.pair(settings, options);
    await zoe.send("start");
    await zoe.send("leave");
    await zoe.send("join", { room: code, watch: true });
    await ana.turn.getByText("Your turn").waitFor();
    return { ana, zoe, code };
  }

  async close() {
    await Promise.all(this.#guests.splice(0).map((guest) => guest.close()));
  }
}
