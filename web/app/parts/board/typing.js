// What a press on the physical keyboard means to the game.

/**
 * The keys that a letter may belong to, best first, where taking off its accent would not find the right one.
 * @type {Record<string, string | undefined>}
 */
const STAND_INS = {
  ...{ œ: "o", ß: "s", ς: "σ", æ: "äa", ø: "öo", ä: "æ", ö: "ø", ő: "ö", ű: "ü", ş: "ș", ţ: "ț", ć: "č" },
  ...{ ך: "כ", ם: "מ", ן: "נ", ף: "פ", ץ: "צ" },
  ...{ ء: "ا", ٱ: "ا", ة: "ه", ۀ: "ه", ى: "يی", ئ: "يی", ي: "ی", ی: "ي", ك: "ک", ک: "ك" },
};

/** Whether a key press is meant for the game, not for a text field, a dialog or the browser. @param {KeyboardEvent} event */
export function isForTheGame(event) {
  // AltGr, which types Polish letters, is reported as Ctrl+Alt on Windows.
  const shortcut = event.metaKey || ((event.ctrlKey || event.altKey) && !event.getModifierState("AltGraph"));
  const composing = event.isComposing || event.keyCode === 229;
  const writing = event.target instanceof Element && event.target.closest("input, textarea, select");
  return !(shortcut || composing || writing || document.querySelector("dialog[open]"));
}

/** The letters that a key press types: one, or two from the Arabic keyboard's لا keys. @param {KeyboardEvent} event */
export function lettersOf({ key }) {
  const text = key.normalize("NFKC");
  return /^ل?\p{L}$/u.test(text) ? [...text] : [];
}

/**
 * The key of a typed letter. One with no key of its own, such as é, goes with its plain letter.
 * @param {string} typed
 * @param {string[]} keys
 * @param {string} language
 */
export function keyOf(typed, keys, language) {
  /** @param {string} letter */
  const lower = (letter) => letter.toLocaleLowerCase(language);
  /** @param {string} letter */
  const find = (letter) => keys.find((key) => lower(key) === letter);
  const letter = lower(typed);
  return [letter, ...(STAND_INS[letter] ?? ""), letter.normalize("NFD")[0]].map(find).find(Boolean);
}
