// Plays one round in WebKit, the engine of Safari, with a reload in the middle.
import assert from "node:assert/strict";
import { Friend } from "../support/friend.js";
import { startServer } from "../support/server.js";
import { WebKit } from "../support/webkit.js";

/** Runs in the page, and notes there what a round should and should not cause. */
function observe() {
  const { dataset } = document.body;
  addEventListener("error", (event) => Object.assign(dataset, { error: event.message }));
  addEventListener("unhandledrejection", (event) => Object.assign(dataset, { error: event.reason }));
  const request = navigator.wakeLock.request.bind(navigator.wakeLock);
  navigator.wakeLock.request = async (type) => {
    const lock = await request(type);
    dataset.awake = "";
    return lock;
  };
}

async function playRound(browser, server, zoe) {
  const myTurn = () => browser.find(".keyboard[data-open]");
  const played = (letter) => browser.find(`.key[aria-label^="${letter}, "]`);

  await browser.send("/url", { url: `${server.url}r/${zoe.code}` });
  await browser.type("input", "Ana");
  await browser.click("button", "Join the game");
  await browser.find(".lobby");
  await zoe.send("start");
  await zoe.guess("Z");
  await myTurn();
  await browser.click(".key", "T");
  await played("T");

  await browser.send("/refresh");
  await played("T");
  await browser.evaluate(observe);
  assert.deepEqual(await browser.texts(".word .tile"), ["", "T", "T", "", ""]);
  await zoe.guess("O");
  await myTurn();
  await browser.press("e");
  await played("E");
  await browser.find("body[data-awake]");
  await zoe.guess("X");
  await myTurn();
  await browser.click(".key", "R");
  await browser.find(".result h2", "You got it!");

  await browser.click('[aria-label="Menu"]');
  await browser.find("dialog[open]");
  assert.equal(await browser.evaluate(() => document.body.dataset.error), null);
}

const server = await startServer();
const zoe = await Friend.enter(server, { type: "create", name: "Zoe", settings: { turnSeconds: 0, words: ["otter"] } });
const browser = new WebKit();
try {
  await browser.start();
  await playRound(browser, server, zoe);
  console.log(`Won a round in WebKitGTK ${browser.version}.`);
} finally {
  zoe.close();
  browser.stop();
  await server.stop();
}
