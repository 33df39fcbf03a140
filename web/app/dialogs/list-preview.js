/** @import { Entry, SkippedLine, WordList } from "../net/protocol.js" */
import { languageName, t, tIfKnown } from "../i18n/i18n.js";
import { checkEntries } from "../net/api.js";
import { fitsInMessage } from "../net/outbox.js";
import { rowsAsJSON } from "../state/list-formats.js";
import { h } from "../ui/dom.js";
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

/** Why a room would not take this list, if it would not. @param {WordList} list */
export function obstacle(list) {
  if (list.words.length === 0) return t("error.no_words");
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

/** The lines that could not be read. Their text may be an answer, so they are folded away too. @param {SkippedLine[]} skipped */
function skippedLines(skipped) {
  const summary = t("words.skipped", { n: skipped.length });
  const lines = skipped
    .slice(0, SHOWN_LINES)
    .map((line) => h("li", {}, describeSkip(line), " ", line.text && h("bdi", {}, line.text)));
  if (skipped.length > SHOWN_LINES) lines.push(h("li", {}, t("words.more", { n: skipped.length - SHOWN_LINES })));
  return h("details", {}, h("summary", {}, summary), h("ul", { tabindex: 0, "aria-label": summary }, ...lines));
}

/**
 * What the server read. The words stay folded away, since the host may be sharing a screen.
 * @param {(words: Entry[]) => void} onCorrection
 * @param {HTMLElement} [pickers] Stands above the rows.
 */
export function listPreview(onCorrection, pickers) {
  const corrected = () => onCorrection(table.entriesByRow().flat());
  const report = h("div", { class: "list-preview", role: "status", tabindex: -1 });
  const rows = h("div");
  const fold = h("details", {}, h("summary", {}, t("words.show")), pickers, rows);
  /** @type {WordList} */
  let read = { language: "", words: [], skipped: [], notices: [] };
  let table = wordTable([], corrected);

  /** @param {WordList} list */
  function update(list) {
    const { words, skipped, notices, language } = list;
    read = list;
    table = wordTable(words, corrected);
    const lines = [
      words.length > 0 && h("h3", {}, t("words.read", { n: words.length, language: languageName(language) })),
      ...notices.map(({ code, message }) => h("p", {}, tIfKnown(`reading.${code}`) ?? message)),
      skipped.length > 0 && skippedLines(skipped),
    ];
    report.replaceChildren(...lines.flatMap((line) => line || []));
    rows.replaceChildren(table.element);
    fold.hidden = words.length === 0 && (!pickers || pickers.hidden);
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
    element: h("div", { class: "list-preview" }, report, fold),
    update,
    settle,
    isCorrected: () => table.isCorrected(),
    /** Folds the words away, and moves the focus to what was read. */
    present() {
      fold.open = false;
      report.focus();
    },
  };
}
