// Which way text runs, and how text of one direction sits in a line of the other.

const RIGHT_TO_LEFT_SCRIPTS = ["Arab", "Hebr"];
const RIGHT_TO_LEFT_LETTER = /[\p{sc=Arab}\p{sc=Hebr}]/u;
const LEFT_TO_RIGHT_LETTER = /(?![\p{scx=Arab}\p{scx=Hebr}])\p{L}/u;

/** @param {string} language */
export const directionOf = (language) =>
  RIGHT_TO_LEFT_SCRIPTS.includes(new Intl.Locale(language).maximize().script ?? "") ? "rtl" : "ltr";

/**
 * The attributes of an element that holds words or letters of the game, which a browser must not translate.
 * @param {string} language
 */
export const writtenIn = (language) => ({ lang: language, dir: directionOf(language), translate: "no" });

/**
 * Wraps text in Unicode's isolates if it runs against its line. Left bare, a Hebrew name in an
 * English sentence would change places with the number or the punctuation that follows it.
 * @param {string} text
 * @param {"ltr" | "rtl"} line
 */
export const isolate = (text, line) =>
  (line === "rtl" ? LEFT_TO_RIGHT_LETTER : RIGHT_TO_LEFT_LETTER).test(text) ? `\u2068${text}\u2069` : text;
