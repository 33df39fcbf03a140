import { speak } from "../support/interpreter.js";
import { LONGEST } from "../support/longest.js";
import { misfits } from "../support/misfits.js";
import { expect, test } from "../support/test.js";
import { TOUR } from "../support/tour.js";

/** The first is a phone at 200% zoom. */
const SIZES = [
  [195, 422],
  [320, 568],
  [568, 320],
  [1280, 720],
  [1920, 1080],
];

const measureIn = (language) => async (screen, page) => {
  await expect(page.locator("html")).toHaveAttribute("lang", language);
  const original = page.viewportSize();
  const found = [];
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    for (const fault of await page.evaluate(misfits)) found.push(`${width}×${height} ${fault}`);
  }
  await page.setViewportSize(original);
  expect.soft(found, screen).toEqual([]);
};

const { alone, ...legs } = { ...LONGEST, ...TOUR };

for (const language of ["en", "el", "ar"]) {
  // On a fixed date, so that today's word is the same in every run.
  test(`${language}: all text fits at every size: alone`, async ({ datedParty }) => {
    speak(datedParty, language);
    await alone(datedParty, measureIn(language));
  });

  for (const [name, leg] of Object.entries(legs)) {
    test(`${language}: all text fits at every size: ${name}`, async ({ party }) => {
      speak(party, language);
      await leg(party, measureIn(language));
    });
  }
}

test("the check finds each kind of fault, and none in text that scrolls", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.setContent(`<!doctype html><body class="page" style="font: 16px sans-serif">
    <p>Under</p><p style="margin-top: -32px">Over</p>
    <p style="width: 40px; overflow: hidden; white-space: nowrap; text-overflow: ellipsis">Much too wide</p>
    <p style="width: 40px; height: 20px; overflow: hidden">Far too tall</p>
    <p style="margin-left: 300px">Outside</p>
    <p style="width: 40px; overflow-wrap: anywhere">Unbreakable</p>
    <p style="width: 40px; height: 20px; overflow: auto">This one can be read</p>
    <label>Sliver <input style="width: 20px"></label>
    <div class="board"><p class="word"><span class="tile">A</span></p><h2>Loud</h2></div>
    <p class="key" style="margin-top: 568px">Z</p>`);
  expect(await page.evaluate(misfits)).toEqual([
    'overlap: .page p "Under" and .page p "Over"',
    'cut off: .page p "Much too wide"',
    'cut off: .page p "Far too tall"',
    'cut off: .page p "Outside"',
    'broken word: .page p "Unbreakable"',
    'narrow field: .page label "Sliver"',
    'out of view: .key p "Z"',
    'larger than the word: .board h2 "Loud"',
  ]);
});
