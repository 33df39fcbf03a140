// The line that a word is typed on. It has keys of its own, since a tablet's would suggest and correct the word.
import { writtenIn } from "../i18n/direction.js";
import { t } from "../i18n/i18n.js";
import rules from "../net/rules.json";
import { keyRows } from "../parts/board/key-rows.js";
import { isForTheGame } from "../parts/board/typing.js";
import { preferences } from "../state/preferences.js";
import { form, icon, plainInput, submitButton } from "../ui/controls.js";
import { h, setAttributes } from "../ui/dom.js";
import { announce } from "../ui/notices.js";
import { extraKeys, HALF_SPACE, inSmallLetters } from "./letters.js";

/** The ways in which text gets into a field without being typed. */
const UNTYPED = /^insert(From(Paste|Drop|Yank)|ReplacementText)/;

/** @param {string} language */
function line(language) {
  const input = plainInput({
    ...writtenIn(language),
    "aria-label": t("spell.write"),
    inputmode: "none",
    autocapitalize: "off",
    writingsuggestions: "false",
    maxlength: rules.wordLength,
  });
  input.addEventListener("beforeinput", (event) => UNTYPED.test(event.inputType) && event.preventDefault());
  return input;
}

/**
 * @param {string[]} keys
 * @param {number} width
 */
function inRows(keys, width) {
  const count = Math.ceil(keys.length / width);
  const even = Math.ceil(keys.length / count);
  return Array.from({ length: count }, (_, row) => keys.slice(row * even, (row + 1) * even));
}

/**
 * @param {{ word: string, language: string, keyboard: string[][] }} asked
 * @param {(typed: string) => unknown} submit
 * @param {AbortSignal} signal
 */
export function writing({ word, language, keyboard }, submit, signal) {
  const input = line(language);
  const check = submitButton(t("spell.check"));

  function changed() {
    setAttributes(check, { "aria-disabled": !input.value.trim() });
    input.style.setProperty("--length", `${input.value.length}`);
  }
  input.oninput = changed;

  /** @param {string} text Empty erases. */
  function type(text) {
    const [start, end] = [input.selectionStart ?? 0, input.selectionEnd ?? 0];
    if (input.value.length + text.length > input.maxLength) return;
    input.setRangeText(text, !text && start === end ? Math.max(0, start - 1) : start, end, "end");
    announce(text || input.value);
    changed();
  }

  /**
   * @param {string} text
   * @param {string} [label]
   * @param {Node | string} [face]
   */
  const key = (text, label, face = text) =>
    h("button", { type: "button", class: "key", "aria-label": label, onclick: () => type(text) }, face);

  /** @param {string} letter */
  function letterKey(letter) {
    if (letter === HALF_SPACE) return key(letter, t("spell.halfSpace"), "¦");
    return key(preferences.smallLetters ? inSmallLetters(letter, language) : letter);
  }

  const letters = keyRows({ keyboard, settings: { language } });
  const columns = Math.max(...letters.map((row) => row.length));
  const finalSigma = language === "el" && preferences.smallLetters ? ["ς"] : [];
  const rows = [...inRows([...extraKeys(word, language, keyboard.flat()), ...finalSigma], columns), ...letters];
  const [space, erase] = [key(" ", undefined, t("board.space")), key("", t("solve.erase"), icon("erase"))];
  space.classList.add("space");
  erase.classList.add("erase");
  erase.dir = input.dir;
  const keys = h(
    "div",
    { class: "keyboard", dir: "ltr", role: "group", "aria-label": t("keyboard.label"), "data-open": true },
    ...rows.map((row) => h("div", { lang: language }, ...row.map(letterKey))),
    h("div", {}, key("'"), key("-"), space, erase),
  );
  keys.style.setProperty("--columns", `${columns}`);
  keys.style.setProperty("--rows", `${rows.length + 1}`);
  keys.onmousedown = (event) => event.preventDefault(); // the caret stays in the line

  /** A letter goes to the line wherever the focus is, and not to the game beneath. @param {KeyboardEvent} event */
  function onKeyDown(event) {
    if (!isForTheGame(event) || !/^(\p{L}|Dead|Backspace)$/u.test(event.key)) return;
    event.stopPropagation();
    input.focus();
  }
  document.addEventListener("keydown", onKeyDown, { signal, capture: true });

  changed();
  const send = () => input.value.trim() && submit(inSmallLetters(input.value.trim(), language));
  return { element: form("writing", send, input, keys, check), input };
}
