/** @import { Entry, SkippedLine, WordList } from "../net/protocol.js" */
import { languageName, t, tIfKnown } from "../i18n/i18n.js";
import { checkEntries } from "../net/api.js";
import { fitsInMessage } from "../net/outbox.js";
import { rowsAsJSON } from "../state/list-formats.js";
import { button, iconButton } from "../ui/controls.js";
import { h, setText } from "../ui/dom.js";
import { wordTable } from "./word-table.js";

const SHOWN_LINES = 200;
const NAMED_SKIPS = 3;
const MAX_ENTRIES = 5000;

/** The settings that give a room a list. @param {{ language: string, words: Entry[] }} list */
export const listSettings = ({ language, words }) => ({
  language,
  length: 0,
  words: words.map((entry) => (entry.clue || entry.category || entry.also ? entry : entry.word)),
});

/**
 * Why a room would not take this list, if it would not.
 * @param {{ language: string, words: Entry[] }} list
 * @param {number} [most] A list that is played once through has a lower limit.
 */
export function obstacle(list, most = Number.POSITIVE_INFINITY) {
  if (list.words.length === 0) return t("error.no_words");
  if (list.words.length > most) return t("words.overLimit", { n: list.words.length, most });
  if (list.words.length > MAX_ENTRIES) return t("words.tooMany", { n: MAX_ENTRIES });
  return fitsInMessage({ type: "configure", settings: listSettings(list) }) ? "" : t("words.tooLarge");
}

/** @param {SkippedLine} skipped */
function describeSkip({ line, code, reason }) {
  // Only the server's sentence names the languages that it has.
  const detail = code === "unsupported_script" ? ` — ${reason}` : "";
  return t("words.skippedLine", { line, reason: (tIfKnown(`skip.${code}`) ?? reason) + detail });
}

/** The first few lines that could not be read; empty if all could. @param {WordList} list */
export const describeSkips = ({ skipped }) => skipped.slice(0, NAMED_SKIPS).map(describeSkip).join(". ");

/**
 * The lines that are not played. Their text may be an answer, so they are folded away too.
 * @param {SkippedLine[]} lines
 * @param {(entry: Entry, place: number) => void} bringBack
 */
function unplayedLines(lines, bringBack) {
  const summary = h("summary");
  const list = h("ul", { tabindex: 0, "aria-label": t("words.skipped", { n: lines.length }) });
  const more = button("", showMore, "small quiet");
  const element = h("details", {}, summary, list, more);
  let [shown, left] = [0, lines.length];

  function count() {
    setText(summary, t("words.skipped", { n: left }));
    setText(more, t("words.more", { n: lines.length - shown }));
    more.hidden = shown >= lines.length;
    element.hidden = left === 0;
  }

  /** @param {SkippedLine} line */
  function item(line) {
    const { text = "", word = "", clue, place = 0 } = line;
    function onclick() {
      row.remove();
      left--;
      count();
      bringBack({ word, clue }, place);
    }
    const back = iconButton("undo", t("table.restore", { word: text }), { onclick });
    const row = h("li", {}, h("span", {}, describeSkip(line), " ", text && h("bdi", {}, text)), back);
    return row;
  }

  function showMore() {
    list.append(...lines.slice(shown, shown + SHOWN_LINES).map(item));
    shown += SHOWN_LINES;
    count();
  }
  showMore();
  return element;
}

/**
 * What the server read. The words stay masked until asked for, since the host may be sharing a screen.
 * @param {(words: Entry[]) => void} onCorrection
 * @param {{ element: HTMLElement, reveal: (shown: boolean) => void }} [choices] Stands above the words.
 */
export function listPreview(onCorrection, choices) {
  const heading = h("h3");
  const report = h("div", { class: "list-report", role: "status", tabindex: -1 });
  const [rows, unplayed] = [h("div"), h("div")];
  const fold = h("details", {}, h("summary", {}, t("words.show")), rows);
  fold.ontoggle = () => choices?.reveal(fold.open);
  /** @type {WordList} */
  let read = { language: "", words: [], skipped: [], notices: [] };
  let table = wordTable([], corrected);

  /** @param {Entry[]} words */
  function count(words) {
    setText(heading, t("words.read", { n: words.length, language: languageName(read.language) }));
    heading.hidden = words.length === 0;
  }

  function corrected() {
    const words = table.entriesByRow().flat();
    count(words);
    onCorrection(words);
  }

  /**
   * @param {Entry} entry
   * @param {number} place
   */
  function bringBack(entry, place) {
    fold.hidden = false;
    fold.open = true;
    table.add(entry, place);
  }

  /** @param {WordList} list */
  function update(list) {
    const { words, skipped, leftOut = [], notices } = list;
    read = list;
    table = wordTable(words, corrected);
    count(words);
    report.replaceChildren(
      heading,
      ...notices.map(({ code, message }) => h("p", {}, tIfKnown(`reading.${code}`) ?? message)),
    );
    const lines = [...skipped, ...leftOut].sort((a, b) => a.line - b.line);
    unplayed.replaceChildren(unplayedLines(lines, bringBack));
    rows.replaceChildren(table.element);
    fold.hidden = words.length === 0 && !list.table;
  }

  /** The words with their corrections, which the server checks, and why they cannot be played if so. */
  async function settle() {
    if (!table.isCorrected()) return { words: read.words, complaint: obstacle(read) };
    const byRow = table.entriesByRow();
    if (byRow.flat().length === 0) return { words: [], complaint: t("error.no_words") };
    const checked = await checkEntries(rowsAsJSON(byRow), read.language);
    return { words: checked.words, complaint: describeSkips(checked) || obstacle(checked) };
  }

  return {
    element: h("div", { class: "list-preview" }, report, choices?.element, fold, unplayed),
    update,
    settle,
    isCorrected: () => table.isCorrected(),
    /** Folds the words away unless told not to, and moves the focus to what was read. */
    present({ unfolded = false } = {}) {
      for (const details of [fold, ...unplayed.querySelectorAll("details")]) details.open = unfolded;
      report.focus();
    },
  };
}
