// What a press on the physical keyboard means to the game.

/** Letters that no key has, and that decomposing does not turn into one. @type {Record<string, string>} */
const LIGATURES = { œ: "o", æ: "a", ß: "s" };

/** Whether a key press is meant for the game, not for a text field, a dialog or the browser. @param {KeyboardEvent} event */
export function isForTheGame(event) {
  // AltGr, which types Polish letters, is reported as Ctrl+Alt on Windows.
  const shortcut = event.metaKey || ((event.ctrlKey || event.altKey) && !event.getModifierState("AltGraph"));
  const composing = event.isComposing || event.keyCode === 229;
  const writing = event.target instanceof Element && event.target.closest("input, textarea, select");
  return !(shortcut || composing || writing || document.querySelector("dialog[open]"));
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
  return find(lower(typed)) ?? find(LIGATURES[lower(typed)] ?? lower(typed).normalize("NFD")[0]);
}
