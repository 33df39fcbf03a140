// One word: look, cover, write, check.
/** @import { Child } from "../ui/dom.js" */
import { t } from "../i18n/i18n.js";
import { prefer, preferences } from "../state/preferences.js";
import { button, toggle } from "../ui/controls.js";
import { h, setAttributes } from "../ui/dom.js";
import { clearNotices } from "../ui/notices.js";
import { say } from "../ui/speech.js";
import { inCapitals, inSmallLetters } from "./letters.js";
import { marking, wordTiles } from "./marking.js";
import { prompt } from "./prompt.js";
import { writing } from "./writing.js";

/**
 * @typedef {object} Task
 * @property {string} word
 * @property {string} [clue]
 * @property {boolean} [found] In the game that has just ended.
 * @property {boolean} [covered] The pupil has had their look already.
 * @property {() => boolean} [mayCover]
 * @property {() => unknown} [cover]
 * @property {(typed: string) => Promise<boolean | undefined>} check Undefined if the attempt was not taken.
 * @property {() => unknown} goOn
 * @property {() => unknown} [putOff] Only a word that has come back can be put off.
 */

/**
 * @param {Task} task
 * @param {string} language
 * @param {string[][]} keyboard
 * @param {AbortSignal} signal
 */
export function exercise(task, language, keyboard, signal) {
  const { word, putOff, mayCover = () => true } = task;
  const element = h("div", { class: "exercise" });
  const cover = button(t("spell.cover"), () => mayCover() && write(), "primary");
  const typing = new AbortController();
  signal.addEventListener("abort", () => typing.abort());
  /** Takes the focus once it is on the screen. @type {HTMLElement | undefined} */
  let opening;

  /**
   * The word is in the page only while it shows.
   * @param {string} step
   * @param {string} title
   * @param {Child[]} content
   */
  function show(step, title, ...content) {
    opening = h("h2", { tabindex: -1 }, title);
    setAttributes(element, { "data-spell": step });
    element.replaceChildren(opening, ...content.flatMap((child) => child || []));
  }

  function look() {
    const tiles = h("div", { class: "contents" }, wordTiles(word, language));
    const smallLetters = toggle(t("preferences.smallLetters"), preferences.smallLetters, (on) => {
      prefer({ smallLetters: on });
      tiles.replaceChildren(wordTiles(word, language));
    });
    show(
      "look",
      t(putOff ? "spell.again" : "spell.look"),
      task.found && h("p", { class: "found" }, t("result.won")),
      tiles,
      prompt(task, language, signal),
      cover,
      putOff && button(t("spell.putOff"), putOff, "quiet"),
      inSmallLetters(word, language) !== word && smallLetters.element,
    );
    say(word, language);
  }

  function write() {
    task.cover?.();
    clearNotices();
    const line = writing({ word, language, keyboard }, check, typing.signal);
    show("write", t("spell.write"), prompt(task, language, signal), line.element);
    opening = line.input;
    update();
  }

  /** @param {string} typed */
  async function check(typed) {
    const right = await task.check(typed);
    if (right === undefined) return;
    typing.abort();
    const goOn = button(t("spell.goOn"), task.goOn, "primary");
    if (right) {
      show("right", t("spell.right"), wordTiles(inCapitals(typed, language), language, "found"), goOn);
    } else {
      const marked = marking(typed, word, language);
      const title = t(marked.isClose ? "spell.nearly" : "spell.notYet");
      show("wrong", title, marked.element, h("p", {}, t("spell.comesBack")), goOn);
    }
    update();
  }

  function update() {
    setAttributes(cover, { "aria-disabled": !mayCover() });
    if (!opening?.offsetParent) return;
    opening.focus();
    opening = undefined;
  }

  if (task.covered) write();
  else look();
  return { element, update };
}
