// Photographs every screen at four sizes in both themes, for looking a design over.
// Usage: node scripts/gallery.js FOLDER [LEG...]
import { SIZES } from "../support/player.js";
import { setTheme, TOUR } from "../support/tour.js";
import { withParty } from "./stage.js";

const [folder = "test-results/gallery", ...legs] = process.argv.slice(2);

async function photograph(name, page) {
  const original = page.viewportSize();
  for (const [size, viewport] of Object.entries(SIZES)) {
    await page.setViewportSize(viewport);
    for (const theme of ["dark", "light"]) {
      await setTheme(page, theme);
      await page.screenshot({ path: `${folder}/${name}.${size}.${theme}.png` });
    }
  }
  await page.setViewportSize(original);
}

await withParty(async (party) => {
  for (const leg of legs.length > 0 ? legs : Object.keys(TOUR)) {
    await TOUR[leg](party, photograph);
    await party.close();
  }
});
