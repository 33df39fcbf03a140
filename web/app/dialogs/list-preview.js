/** @import { Entry, SkippedLine, WordList } from "../net/protocol.js" */
import { languageName, t, tIfKnown } from "../i18n/i18n.js";
import { fitsInMessage } from "../net/outbox.js";
import { h } from "../ui/dom.js";

const SHOWN_LINES = 200;
const NAMED_SKIPS = 3;
const MAX_ENTRIES = 5000;

/** The settings that give a room a list. @param {{ language: string, words: Entry[] }} list */
export const listSettings = ({ language, words }) => ({
  language,
  length: 0,
  words: words.map((entry) => (entry.clue || entry.category ? entry : entry.word)),
});

/** Why a room would not take this list, if it would not. @param {WordList} list */
export function obstacle(list) {
  if (list.words.length === 0) return t("error.no_words");
  if (list.words.length > MAX_ENTRIES) return t("words.tooMany", { n: MAX_ENTRIES });
  return fitsInMessage({ type: "configure", settings: listSettings(list) }) ? "" : t("words.tooLarge");
}

/**
 * @param {string} summary
 * @param {string[]} lines
 */
function folded(summary, lines) {
  const shown = lines.slice(0, SHOWN_LINES);
  if (lines.length > SHOWN_LINES) shown.push(t("words.more", { n: lines.length - SHOWN_LINES }));
  const list = h("ul", { tabindex: 0, "aria-label": summary }, ...shown.map((line) => h("li", {}, line)));
  return h("details", {}, h("summary", {}, summary), list);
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
 * What the server read. The words stay folded away, since the host may be sharing a screen.
 * @param {WordList} list
 */
export function listPreview({ words, skipped, notices, language }) {
  const wordLines = words.map(({ word, clue }) => (clue ? `${word} — ${clue}` : word));
  return h(
    "div",
    { class: "list-preview" },
    words.length > 0 && h("h3", {}, t("words.read", { n: words.length, language: languageName(language) })),
    ...notices.map(({ code, message }) => h("p", {}, tIfKnown(`reading.${code}`) ?? message)),
    skipped.length > 0 && folded(t("words.skipped", { n: skipped.length }), skipped.map(describeSkip)),
    words.length > 0 && folded(t("words.show"), wordLines),
  );
}
