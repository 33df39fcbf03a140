// A word as tiles, and an attempt beside it with its slips pointed out.
/** @import { Stretch } from "./difference.js" */
import { writtenIn } from "../i18n/direction.js";
import { t } from "../i18n/i18n.js";
import { spellOut } from "../i18n/narration.js";
import { withFinalSigma } from "../parts/board/small-letters.js";
import { cellsOf } from "../parts/board/word-layout.js";
import { preferences } from "../state/preferences.js";
import { h } from "../ui/dom.js";
import { difference } from "./difference.js";
import { inCapitals, inSmallLetters, withoutAccent } from "./letters.js";

/** More slips than this are not put into words: the pupil had better look at the whole word again. */
const MOST_TIPS = 3;

/** @typedef {{ cell: string, state?: string }} Tile An empty cell is a gap. */

/**
 * @param {Tile[]} tiles
 * @param {string} language
 * @param {number} columns How many tiles must fit in a row.
 */
function tileRows(tiles, language, columns) {
  const cells = tiles.map(({ cell }) => cell).filter(Boolean);
  const shown = withFinalSigma(tiles.map(({ cell }) => cell || "_"));
  const rows = [h("span", { class: "tiles" })];
  tiles.forEach(({ cell, state }, index) => {
    const isBreak = cell === " " && (!state || state === "found");
    if (isBreak) rows.push(h("span", { class: "tiles" }));
    else rows.at(-1)?.append(h("span", { class: "tile", "data-state": state }, cell && shown[index]));
  });
  const script = writtenIn(language);
  // Tiles cannot join letters as Arabic and Persian are written.
  const joined = script.dir === "rtl" && h("span", { class: "joined" }, cells.join(""));
  const label = `${inSmallLetters(cells.join(""), language)}: ${spellOut(cells)}`;
  const element = h("div", { class: "spelled", role: "img", "aria-label": label, ...script }, ...rows, joined);
  element.style.setProperty("--columns", `${columns}`);
  return element;
}

/** @param {string} text */
const longestPart = (text) => Math.max(...text.split(" ").map((part) => cellsOf(part).length));

/**
 * @param {string} word
 * @param {string} language
 * @param {string} [state]
 */
export const wordTiles = (word, language, state) =>
  tileRows(
    cellsOf(word).map((cell) => ({ cell, state })),
    language,
    longestPart(word),
  );

/**
 * @param {Stretch} slip
 * @param {string} language
 */
function tipFor({ kind, typed, word }, language) {
  /** @param {string} cell */
  const name = (cell) =>
    cell === " " ? t("board.space") : preferences.smallLetters ? inSmallLetters(cell, language) : cell;
  if (kind === "swapped") return t("spell.swapped", { first: name(word[0]), second: name(word[1]) });
  if (kind === "missing") return t("spell.missing", { letter: name(word[0]) });
  if (kind === "extra") return t("spell.extra", { letter: name(typed[0]) });
  const isAccent = withoutAccent(typed[0]) === withoutAccent(word[0]);
  return t(isAccent ? "spell.accent" : "spell.changed", { letter: name(word[0]), typed: name(typed[0]) });
}

/**
 * A slip is dashed in what was typed, and has an arrow beneath it in the word.
 * @param {string} typed
 * @param {string} word
 * @param {string} language
 */
export function marking(typed, word, language) {
  const attempt = inCapitals(typed, language);
  const stretches = difference(cellsOf(attempt), cellsOf(word));
  const slips = stretches.filter(({ kind }) => kind !== "same");
  const isClose = slips.length <= Math.min(MOST_TIPS, cellsOf(word).length / 2);
  const written = stretches.flatMap(({ kind, typed: cells }) => {
    if (kind === "missing") return isClose ? [{ cell: "", state: "missed" }] : [];
    return cells.map((cell) => ({ cell, state: kind === "same" ? undefined : "missed" }));
  });
  const right = stretches.flatMap(({ kind, word: cells }) =>
    cells.map((cell) => ({ cell, state: kind === "same" ? undefined : "noted" })),
  );
  const gaps = written.filter(({ cell }) => !cell).length;
  const columns = Math.max(longestPart(word), longestPart(attempt) + gaps);
  const tips = isClose ? slips.map((slip) => h("li", {}, tipFor(slip, language))) : [];
  const element = h(
    "div",
    { class: "marking" },
    h("p", { class: "hint" }, t("spell.youWrote")),
    tileRows(written, language, columns),
    h("p", { class: "hint" }, t("spell.theWord")),
    tileRows(right, language, columns),
    isClose && h("ul", { class: "tips" }, ...tips),
  );
  return { element, isClose };
}
