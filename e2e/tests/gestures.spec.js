import { expect, test } from "../support/test.js";

/** Makes Chromium as strict as Safari: a wake lock and sound start only during a gesture. */
function requireGestures() {
  const inGesture = () => ["click", "keydown", "touchend"].includes(window.event?.type);
  Object.assign(window, { locks: 0, notes: 0 });
  navigator.wakeLock.request = async () => {
    if (!inGesture()) throw new DOMException("Permission was denied", "NotAllowedError");
    window.locks++;
    return { released: false, release: () => window.locks-- };
  };
  window.AudioContext = class extends AudioContext {
    #running = Promise.withResolvers();
    state = "suspended";
    resume() {
      if (inGesture()) {
        this.state = "running";
        this.#running.resolve();
      }
      return this.#running.promise;
    }
  };
  OscillatorNode.prototype.start = () => window.notes++;
  OscillatorNode.prototype.stop = () => {};
  localStorage.setItem("hangmand.preferences", JSON.stringify({ sound: true }));
}

test("after a reload the next gesture brings the wake lock and sound, and no tune plays late", async ({ party }) => {
  const prepare = async (page) => {
    await page.clock.install();
    await page.addInitScript(requireGestures);
  };
  const { ana, zoe } = await party.pair({ words: ["otter"] }, { prepare });
  const counts = () => ana.page.evaluate(() => ({ locks: window.locks, notes: window.notes }));
  await ana.page.reload();
  await expect(ana.feed).toContainText("Ana joined");
  const soundLoaded = ana.page.waitForResponse(/sound-\w+\.js$/);
  await zoe.send("start");
  await zoe.guess("T");
  await (await soundLoaded).finished();
  await expect(ana.turn).toHaveText("Your turn");
  await ana.page.waitForFunction(() => new Promise(requestIdleCallback));
  await ana.page.clock.runFor(1000);
  expect(await counts()).toEqual({ locks: 0, notes: 0 });

  await ana.page.keyboard.press("Tab");
  await ana.page.keyboard.press("Tab");
  expect(await counts()).toEqual({ locks: 1, notes: 0 });
  await ana.guess("O");
  await expect.poll(async () => (await counts()).notes).toBeGreaterThan(0);
});
