// Plays one round in Firefox, over WebDriver BiDi, with a reload in the middle.
import assert from "node:assert/strict";
import puppeteer from "puppeteer-core";
import { Friend } from "../support/friend.js";
import { findProgram } from "../support/programs.js";
import { startServer } from "../support/server.js";

async function playRound(page, server, zoe) {
  const takesTaps = (button) => button.checkVisibility() && getComputedStyle(button).pointerEvents !== "none";
  const click = (name) => page.locator(`::-p-xpath(//button[. = "${name}"])`).filter(takesTaps).click();
  const myTurn = () => page.waitForSelector(".keyboard[data-open]");
  const played = (letter) => page.waitForSelector(`.key[aria-label^="${letter}, "]`);
  const texts = (selector) => page.$$eval(selector, (elements) => elements.map((element) => element.textContent));

  await page.goto(`${server.url}r/${zoe.code}`);
  await page.waitForSelector(".faces .avatar"); // Firefox reports a socket that is closed while it opens as an error
  await page.locator("input").fill("Ana");
  await click("Join the game");
  await page.waitForSelector(".lobby");
  await zoe.send("start");
  await zoe.guess("Z");
  await myTurn();
  await click("T");
  await played("T");

  await page.reload();
  await played("T");
  assert.deepEqual(await texts(".word .tile"), ["", "T", "T", "", ""]);
  await zoe.guess("O");
  await myTurn();
  await page.keyboard.press("e");
  await played("E");
  await zoe.guess("X");
  await myTurn();
  await click("Solve");
  await page.keyboard.type("otter");
  await click("Guess it");
  await click("Debrief");
  await page.waitForSelector("dialog .fair-play");
  assert.deepEqual(await texts("dialog .fair-play"), ["Fair play: the word never changed."]);
  assert.deepEqual(await texts(".result h2"), ["You got it!"]);
  assert.deepEqual(await texts(".roster .score"), ["10", "40"]);
}

const executablePath = findProgram("FIREFOX", "firefox-esr", "firefox");
const server = await startServer();
const zoe = await Friend.enter(server, { type: "create", name: "Zoe", settings: { turnSeconds: 0, words: ["otter"] } });
const browser = await puppeteer.launch({
  browser: "firefox",
  executablePath,
  timeout: 120_000,
  extraPrefsFirefox: { "intl.accept_languages": "en" },
});
try {
  const page = await browser.newPage();
  const pageErrors = [];
  page.on("pageerror", (error) => pageErrors.push(error));
  await playRound(page, server, zoe);
  assert.deepEqual(pageErrors, []);
  console.log(`Won a round in ${await browser.version()}.`);
} finally {
  zoe.close();
  await browser.close();
  await server.stop();
}
