import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect } from "@playwright/test";
import { setTheme } from "./tour.js";

const AXE_SOURCE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

const WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
const ALL_RULES = [...WCAG_22_AA, "best-practice"];
/** A theme is only styles, which leave the other rules' findings as they are. */
const RULES_OF_LOOKS = ["color-contrast", "link-in-text-block", "target-size", "scrollable-region-focusable"];

/** `rules` are axe's tags, or its rules' names. */
export async function violationsOn(page, rules = ALL_RULES) {
  // Loading axe costs more than running it, so a page loads it once.
  if (await page.evaluate(() => !window.axe)) await page.evaluate(AXE_SOURCE);
  const options = { runOnly: rules, resultTypes: ["violations"] };
  return page.evaluate(async (given) => (await window.axe.run(given)).violations, options);
}

/** Expects axe to find no violation on a screen, in either theme. */
export async function audit(screen, page) {
  for (const [theme, rules] of Object.entries({ dark: RULES_OF_LOOKS, light: ALL_RULES })) {
    await setTheme(page, theme);
    const found = (await violationsOn(page, rules)).flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.target} ${node.failureSummary}`),
    );
    expect.soft(found, `${screen}, ${theme}`).toEqual([]);
  }
}
