// Walks through every screen once in each of three languages, and checks it wherever the walk stops.
import { audit } from "../support/axe.js";
import { speak } from "../support/interpreter.js";
import { LONGEST } from "../support/longest.js";
import { misfits } from "../support/misfits.js";
import { expect, test } from "../support/test.js";
import { TOUR } from "../support/tour.js";

/** The first is a phone at 200% zoom. A walk on a computer goes on at the last. */
const SIZES = [
  [195, 422],
  [320, 568],
  [568, 320],
  [1920, 1080],
  [1280, 720],
];

async function measure(screen, page) {
  const original = page.viewportSize();
  const found = [];
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    for (const fault of await page.evaluate(misfits)) found.push(`${width}×${height} ${fault}`);
  }
  if (original.width < page.viewportSize().width) await page.setViewportSize(original);
  expect.soft(found, screen).toEqual([]);
}

for (const language of ["en", "el", "ar"]) {
  for (const [name, leg] of Object.entries({ ...LONGEST, ...TOUR })) {
    const audited = language === "en" && name in TOUR;
    const title = `${language}: all text fits at every size${audited ? ", and axe finds no violation" : ""}: ${name}`;

    function walk(party) {
      speak(party, language);
      return leg(party, async (screen, page) => {
        await expect(page.locator("html")).toHaveAttribute("lang", language);
        if (audited) await audit(screen, page);
        await measure(screen, page);
      });
    }

    // This leg is on a fixed date, so that today's word is the same in every run.
    if (name === "alone") test(title, ({ datedParty }) => walk(datedParty));
    else test(title, ({ party }) => walk(party));
  }
}

test("the check of text finds each kind of fault, and none in text that scrolls", async ({ page }) => {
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
