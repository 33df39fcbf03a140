// The letters that a word is spelled with. The server writes words in capitals, as its internal/lang says.
import { cellsOf } from "../parts/board/word-layout.js";

export const HALF_SPACE = "\u200c";

/**
 * The letters that share another's key in Hangman, and need their own for spelling. All of a language's are offered,
 * or the keys would give the word's accents away.
 * @type {Record<string, string | undefined>}
 */
const OWN_LETTERS = {
  ...{ es: "ÁÉÍÓÚÜ", fr: "ÀÂÇÉÈÊËÎÏÔŒÙÛÜ", pt: "ÁÀÂÃÇÉÊÍÓÔÕÚ", it: "ÀÈÉÌÒÙ", ca: "ÀÇÈÉÍÏÒÓÚÜ·", nl: "ÉÈËÏÖÜ" },
  ...{ cs: "ÁĎÉĚÍŇÓŤÚŮÝ", sk: "ÁĎÉÍĹĽŇÓŔŤÚÝ", hu: "ÁÉÍÓŐÚŰ", sv: "É", da: "É", nb: "É", tr: "ÂÎÛ" },
  ...{ ru: "Ё", el: "ΪΫ", he: "ךםןףץ", ar: "ءأإآؤئةى", fa: `آءأؤئ${HALF_SPACE}` },
};

/** Offered together when a borrowed word, such as the English CAFÉ, needs one of them. */
const BORROWED_ACCENTS = ["\u0301", "\u0300", "\u0302", "\u0308"];

/** What a keyboard may give in place of the character that the server keeps. @type {Record<string, string | undefined>} */
const PLAIN_FORMS = { "’": "'", "‘": "'", ʼ: "'", "´": "'", "‐": "-", "‑": "-", ß: "ẞ" };

/** @type {Record<string, Record<string, string | undefined> | undefined>} */
const LOCAL_FORMS = {
  tr: { i: "İ" },
  ro: { ş: "Ș", Ş: "Ș", ţ: "Ț", Ţ: "Ț" },
  ar: { ی: "ي", ک: "ك" },
  fa: { ي: "ی", ى: "ی", ك: "ک" },
};

/** Vowel points and stretching, which Hebrew, Arabic and Persian words are kept without. */
const POINTS = /(?=\p{Mn})[\u0591-\u08ff]|\u0640/gu;

/** Greek capitals have no tones. Where only a tone kept two vowels apart, the second takes two dots. @param {string} capitals */
const withoutTones = (capitals) =>
  capitals
    .normalize("NFD")
    .replace(/([ΑΕΟΥ]\u0301Ι|[ΑΕΗΟ]\u0301Υ)\u0308?/g, "$1\u0308")
    .replaceAll("\u0301", "")
    .normalize();

/**
 * @param {string} typed
 * @param {string} language
 */
export function inCapitals(typed, language) {
  const characters = [...typed.normalize().replace(POINTS, "").trim().replace(/\s+/g, " ")];
  const capitals = characters.map((c) => LOCAL_FORMS[language]?.[c] ?? PLAIN_FORMS[c] ?? c.toUpperCase()).join("");
  return language === "el" ? withoutTones(capitals) : capitals;
}

/**
 * Only Turkish needs its own rule. Lithuanian's would add dots that are no part of the spelling.
 * @param {string} text
 * @param {string} language
 */
export const inSmallLetters = (text, language) => text.toLocaleLowerCase(language === "tr" ? "tr" : "en");

/**
 * @param {string} typed
 * @param {string} word
 * @param {string} language
 */
export const spells = (typed, word, language) => inCapitals(typed, language) === word;

/** @param {string} letter */
export const withoutAccent = (letter) => letter.normalize("NFD").replace(/\p{M}/gu, "");

/**
 * The keys that spelling needs besides the game's, the space, the hyphen and the apostrophe.
 * @param {string} word
 * @param {string} language
 * @param {string[]} keys
 */
export function extraKeys(word, language, keys) {
  const own = [...(OWN_LETTERS[language] ?? "")];
  const offered = new Set([...keys, ...own, " ", "-", "'"]);
  const missing = cellsOf(word.replaceAll(HALF_SPACE, "")).filter((cell) => !offered.has(cell));
  const borrowed = missing.flatMap((cell) => {
    if (/\d/.test(cell)) return [..."0123456789"];
    const siblings = BORROWED_ACCENTS.map((accent) => (withoutAccent(cell) + accent).normalize());
    return [cell, ...siblings.filter((letter) => letter.length === 1 && !offered.has(letter))];
  });
  return [...own, ...[...new Set(borrowed)].sort()];
}
