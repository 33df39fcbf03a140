// The words of a list as rows that can be corrected or left out.
/** @import { Entry } from "../net/protocol.js" */
import { t } from "../i18n/i18n.js";
import { button, icon, plainInput } from "../ui/controls.js";
import { h, setAttributes, setText } from "../ui/dom.js";

const ROWS_AT_ONCE = 100;

/** @typedef {{ entry: Entry, original: Entry, dropped: boolean }} Row */

/**
 * @param {Row} row
 * @param {number} number From 1.
 * @param {("word" | "clue" | "category")[]} fields
 * @param {() => void} changed
 */
function rowElement(row, number, fields, changed) {
  const { original } = row;
  const also = h(
    "small",
    { hidden: !row.entry.also },
    original.also && t("table.also", { forms: original.also.join(", ") }),
  );
  const inputs = fields.map((name) => {
    const label = t(name === "word" ? "report.word" : `table.${name}`);
    const input = plainInput({ value: row.entry[name], placeholder: label, "aria-label": `${label} ${number}` });
    input.oninput = () => {
      const entry = { ...row.entry, [name]: input.value };
      // The other forms belong to the word that was read.
      also.hidden = entry.word !== original.word;
      row.entry = { ...entry, also: also.hidden ? undefined : original.also };
      changed();
    };
    return input;
  });
  const drop = h("button", { type: "button", class: "icon-button" });
  const element = h("li", {}, h("div", {}, ...inputs), drop, also);

  function draw() {
    const label = t(row.dropped ? "table.restore" : "table.drop", { word: original.word });
    setAttributes(drop, { "aria-label": label, title: label });
    drop.replaceChildren(icon(row.dropped ? "undo" : "close"));
    for (const input of inputs) input.disabled = row.dropped;
  }
  drop.onclick = () => {
    row.dropped = !row.dropped;
    draw();
    changed();
  };
  draw();
  return element;
}

/**
 * @param {Entry[]} words
 * @param {() => void} changed Called at each correction.
 */
export function wordTable(words, changed) {
  /** @type {Row[]} */
  const rows = words.map((entry) => ({ entry, original: entry, dropped: false }));
  /** @type {("word" | "clue" | "category")[]} */
  const fields = words.some((entry) => entry.category) ? ["word", "clue", "category"] : ["word", "clue"];
  const list = h("ol", { class: "word-table", "aria-label": t("report.words") });
  const more = button("", () => showMore()?.querySelector("input")?.focus(), "small quiet");

  /** @returns {HTMLElement | undefined} The first new row. */
  function showMore() {
    const shown = list.children.length;
    const next = rows.slice(shown, shown + ROWS_AT_ONCE);
    const elements = next.map((row, index) => rowElement(row, shown + index + 1, fields, changed));
    list.append(...elements);
    setText(more, t("words.more", { n: rows.length - list.children.length }));
    more.hidden = rows.length === list.children.length;
    return elements[0];
  }

  showMore();
  return {
    element: h("div", { class: "word-rows" }, list, more),
    /**
     * Shows an entry to be mended, in the category of its neighbor; or as one more clue, if its word is here.
     * @param {Entry} entry
     * @param {number} place How many of the words that were read come before it.
     */
    add(entry, place) {
      let index = rows.findIndex((row) => row.entry.word === entry.word);
      if (index >= 0) {
        const twin = rows[index];
        twin.entry = { ...twin.entry, clue: [twin.entry.clue, entry.clue].filter(Boolean).join("; ") };
      } else {
        const added = { ...entry, category: (words[place - 1] ?? words[0])?.category };
        index = place < words.length ? rows.findIndex((row) => row.original === words[place]) : rows.length;
        rows.splice(index, 0, { entry: added, original: added, dropped: false });
      }
      list.replaceChildren();
      while (list.children.length <= index) showMore();
      list.children[index].querySelector("input")?.focus();
      changed();
    },
    isCorrected: () => rows.some(({ entry, dropped }, index) => dropped || entry !== words[index]),
    /** Each row's entry, or none for a row that is left out. */
    entriesByRow: () => rows.map(({ entry, dropped }) => (dropped ? [] : [entry])),
  };
}
