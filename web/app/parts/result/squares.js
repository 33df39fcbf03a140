// How a day's word went, as a row of squares that names no letter.
import { t } from "../../i18n/i18n.js";
import { h } from "../../ui/dom.js";

/**
 * @param {boolean[]} hits One for each letter and wrong word, in the order played.
 * @param {boolean} found
 */
export const squaresOf = (hits, found) => hits.map((hit) => (hit ? "🟩" : "⬛")).join("") + (found ? "⭐" : "");

/** @param {string} squares */
export const missesIn = (squares) => squares.split("⬛").length - 1;

/** @param {string} squares */
export function squaresLine(squares) {
  const label = t(squares.includes("⭐") ? "daily.foundWith" : "challenge.missedIt", { n: missesIn(squares) });
  return h("span", { class: "squares", role: "img", "aria-label": label }, squares);
}
