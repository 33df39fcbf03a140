import { expect, test } from "../support/test.js";

/** Gives new controls their real wait, which the other tests skip, and stops its clock until `settle`. */
const freeze = ({ page }) =>
  page.evaluate(() =>
    document.adoptedStyleSheets[0].replaceSync(":root * { animation-play-state: paused !important }"),
  );

/** Moves that clock to so many milliseconds after the controls appeared. */
const settle = ({ page }, milliseconds) =>
  page.evaluate((time) => {
    for (const animation of document.getAnimations()) animation.currentTime = time;
  }, milliseconds);

async function tapAt(player, control) {
  const { x, y, width, height } = await control.boundingBox();
  await player.page.touchscreen.tap(x + width / 2, y + height / 2);
}

for (const reducedMotion of ["reduce", "no-preference"]) {
  test(`a letter that has just appeared takes no tap, but does after 0.4 s (motion: ${reducedMotion})`, async ({
    party,
  }) => {
    const { ana, zoe } = await party.pair({ words: ["otter", "badger"] }, { size: "phone", reducedMotion });
    await zoe.send("start");
    await zoe.guess("Z");
    await zoe.send("skipWord");
    await expect(ana.headline).toBeVisible();
    await freeze(ana);
    await zoe.send("start");
    await zoe.send("leave");
    await zoe.send("join", { room: zoe.code, watch: true });
    await expect(ana.turn).toHaveText("Your turn");
    await settle(ana, 300);
    await tapAt(ana, ana.key("Q"));
    await ana.page.keyboard.press("b"); // a real key has not moved
    await ana.seesWord("B_____");
    await settle(ana, 401);
    await tapAt(ana, ana.key("A"));
    await ana.seesWord("BA____");
    expect(await zoe.guesses()).toEqual(["B", "A"]);
  });
}

test("the keys take a tap the moment that the turn comes", async ({ party }) => {
  const { ana, zoe } = await party.pair({ words: ["otter"] }, { size: "phone" });
  await freeze(ana);
  await zoe.send("start");
  await expect(ana.key("O")).toBeVisible();
  await settle(ana, 401);
  await zoe.guess("T");
  await expect(ana.turn).toHaveText("Your turn");
  await tapAt(ana, ana.key("O"));
  await ana.seesWord("OTT__");
});

test("no control of a result or a dialog takes a tap as it appears", async ({ party }) => {
  const { ana, zoe } = await party.pair({ words: ["otter", "badger"] }, { size: "phone" });
  const takingTaps = (controls) =>
    controls.filter((control) => getComputedStyle(control).pointerEvents !== "none").map(({ outerHTML }) => outerHTML);
  await zoe.send("start");
  await expect(ana.key("O")).toBeVisible();
  await freeze(ana);
  await zoe.send("skipWord");
  await expect(ana.button("Debrief")).toBeVisible();
  expect(await ana.page.locator(".result button:visible").evaluateAll(takingTaps)).toEqual([]);
  await settle(ana, 401);
  await ana.press("Menu");
  await expect(ana.dialog).toBeVisible();
  expect(await ana.dialog.locator(":is(a, button, label, select):visible").evaluateAll(takingTaps)).toEqual([]);
});
