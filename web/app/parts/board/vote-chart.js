import { t } from "../../i18n/i18n.js";
import { h, keyedList, setAttributes, setText } from "../../ui/dom.js";

const SHOWN_LETTERS = 8;

/** @typedef {{ letter: string, n: number, most: number, language: string }} Column */

/** @param {Column} column */
function bar({ letter, language }) {
  const count = h("span");
  const element = h("li", {}, count, " ", h("b", { lang: language, translate: "no" }, letter));
  /** @param {Column} column */
  function update({ n, most }) {
    setText(count, `${n}`);
    setAttributes(element, { "aria-label": `${letter}, ${t("keyboard.votes", { n })}` });
    element.style.setProperty("--share", `${n / most}`);
  }
  return { element, update };
}

/** The leading letters of a vote as columns, to be read from the back of a hall. */
export function voteChart() {
  const element = h("ol", { class: "vote-chart" });
  const showColumns = keyedList(element, (/** @type {Column} */ column) => column.letter, bar);

  /**
   * @param {{ letter: string, n: number }[]} counts Of equals, the one that would be played comes first.
   * @param {string} language
   */
  function show(counts, language) {
    const ranked = [...counts].sort((a, b) => b.n - a.n);
    showColumns(ranked.slice(0, SHOWN_LETTERS).map((count) => ({ ...count, most: ranked[0].n, language })));
  }
  return { element, show };
}
