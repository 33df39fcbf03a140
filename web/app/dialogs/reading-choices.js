// What a teacher may choose of how a file is read: its encoding, one of two readings, and its columns.
/** @import { ReadingOptions, Table, WordList } from "../net/protocol.js" */
/** @import { Child } from "../ui/dom.js" */
import { languageName, t } from "../i18n/i18n.js";
import { h } from "../ui/dom.js";
import { columnNames, columnPickers } from "./column-pickers.js";

/** @typedef {{ options: ReadingOptions, list: WordList }} Reading */

const WORDS_ON_CARD = 4;

/**
 * A masked text keeps its shape, which is often enough to tell a word from a title or a clue.
 * @param {string} text
 * @param {boolean} masked
 */
const shown = (text, masked) =>
  masked && text
    ? h("span", { role: "img", "aria-label": t("words.masked") }, text.replace(/[^\s,;:/()-]/gu, "•"))
    : h("bdi", {}, text);

/**
 * @param {boolean} chosen
 * @param {() => unknown} onclick
 * @param {Child[]} content
 */
const card = (chosen, onclick, ...content) =>
  h("button", { type: "button", "aria-pressed": `${chosen}`, onclick }, ...content);

/**
 * @param {Table} table
 * @param {boolean} revealed
 */
function firstRows(table, revealed) {
  /** @param {number} column From 1. */
  function look(column) {
    if (column === table.word || !table.word) return "words";
    return column === table.clue || column === table.category ? "in-use" : "";
  }
  const names = columnNames(table).map((name, i) => h("th", { scope: "col", class: look(i + 1) }, name));
  const rows = (table.rows ?? []).map((cells) =>
    h(
      "tr",
      {},
      ...cells.map((cell, i) => h("td", { class: look(i + 1) }, shown(cell, !revealed && look(i + 1) === "words"))),
    ),
  );
  const head = names.length > 1 && h("thead", {}, h("tr", {}, ...names));
  const region = { class: "first-rows", role: "region", tabindex: 0, "aria-label": t("words.firstRows") };
  return h("div", region, h("table", {}, head, h("tbody", {}, ...rows)));
}

/**
 * @param {(change: ReadingOptions) => unknown} change Reads the file again.
 * @param {(reading: Reading) => unknown} choose
 */
export function readingChoices(change, choose) {
  const pickers = columnPickers(change);
  const [encodingCards, readingCards] = [h("div", { class: "reading-cards" }), h("div", { class: "reading-cards" })];
  // Its line may be an answer, so it is folded away.
  const encodings = h("details", {}, h("summary", {}, t("words.encodings")), encodingCards);
  const question = h(
    "div",
    { role: "group", "aria-label": t("words.twoWays") },
    h("b", {}, t("words.twoWays")),
    readingCards,
  );
  const rows = h("div");
  /** @type {WordList | undefined} */
  let list;
  /** @type {Reading[]} */
  let rivals = [];
  let revealed = false;

  function draw() {
    const focused = [...readingCards.children].indexOf(/** @type {Element} */ (document.activeElement));
    // While it is open which column has the words, no column is shown.
    const maskAll = !revealed && rivals.length > 0 && rivals[0].list.table?.word !== rivals[1].list.table?.word;
    const cards = rivals.map((reading) => {
      const { words, language } = reading.list;
      const lines = words
        .slice(0, WORDS_ON_CARD)
        .map(({ word, clue = "" }) =>
          h("span", {}, h("b", {}, shown(word, !revealed)), clue && " – ", shown(clue, maskAll)),
        );
      const title = h("strong", {}, t("words.read", { n: words.length, language: languageName(language) }));
      return card(reading.list === list, () => choose(reading), title, ...lines);
    });
    readingCards.replaceChildren(...cards);
    cards[focused]?.focus();
    question.hidden = cards.length === 0;

    const table = list?.table;
    rows.replaceChildren(...(table?.rows && !maskAll ? [firstRows(table, revealed)] : []));
  }

  /**
   * @param {WordList | undefined} read
   * @param {Reading[]} ways Two, or none if the server is sure.
   */
  function update(read, ways) {
    [list, rivals] = [read, ways];
    const offered = list?.encodings ?? [];
    encodings.hidden = offered.length < 2;
    if (encodings.contains(document.activeElement)) encodings.querySelector("summary")?.focus();
    encodings.open = false;
    encodingCards.replaceChildren(
      ...offered.map(({ name, line }, i) =>
        card(i === 0, () => change({ encoding: name }), h("strong", {}, h("bdi", {}, line)), h("small", {}, name)),
      ),
    );
    pickers.update(list?.table);
    draw();
  }

  return {
    element: h("div", { class: "reading-choices" }, encodings, question, pickers.element, rows),
    update,
    /** @param {boolean} wanted */
    reveal(wanted) {
      revealed = wanted;
      draw();
    },
  };
}
