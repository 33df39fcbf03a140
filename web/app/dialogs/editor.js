// Controls for a room's settings. Each changes the room at once, and shows only where its setting applies.
/** @import { Settings } from "../net/protocol.js" */
/** @import { Session } from "../state/session.js" */
/** @import { SettingName } from "../state/settings.js" */
import { isInRound } from "../state/roles.js";
import { changesInRound, modeUses, valuesOf } from "../state/settings.js";
import { field, setOptions, toggle } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { configure } from "./losses.js";

/** @typedef {{ element: HTMLElement, update: () => void }} Part */
/** @typedef {[value: string | number, label: string][]} Options */

export class Editor {
  /** @type {Partial<Settings>[]} */
  #unanswered = [];
  #session;
  #redraw;

  /**
   * @param {Session} session
   * @param {() => void} redraw
   */
  constructor(session, redraw) {
    this.#session = session;
    this.#redraw = redraw;
  }

  /** The room's, with the changes that are still on their way. @returns {Settings} */
  get settings() {
    return Object.assign({}, this.#session.room.settings, ...this.#unanswered);
  }

  /** A control whose change is refused springs back. @param {Partial<Settings>} settings */
  async change(settings) {
    this.#unanswered.push(settings);
    this.#redraw();
    await configure(this.#session, settings);
    this.#unanswered = this.#unanswered.filter((other) => other !== settings);
    this.#redraw();
  }

  /** Whether the mode uses a setting, and it may change just now. @param {SettingName} name */
  offers(name) {
    return modeUses(this.settings.mode, name) && (changesInRound(name) || !isInRound(this.#session.room));
  }
}

/**
 * @param {Editor} editor
 * @param {SettingName} name
 * @param {string} label
 * @param {(settings: Settings) => unknown} [applies] For a setting that only counts beside another.
 * @returns {Part}
 */
export function settingSwitch(editor, name, label, applies = () => true) {
  const { element, input } = toggle(label, false, (on) => editor.change({ [name]: on }));
  function update() {
    element.hidden = !editor.offers(name) || !applies(editor.settings);
    input.checked = Boolean(editor.settings[name]);
  }
  return { element, update };
}

/**
 * A list to pick from. It is hidden while it has fewer than two options.
 * @param {Editor} editor
 * @param {SettingName} name
 * @param {string} label
 * @param {(settings: Settings) => Options} options
 * @param {(value: string) => Partial<Settings>} [changeFor]
 * @returns {Part}
 */
export function settingList(editor, name, label, options, changeFor = (value) => ({ [name]: value })) {
  const select = h("select");
  select.onchange = () => editor.change(changeFor(select.value));
  const element = field(label, select);
  let drawn = "";

  function update() {
    const [offered, value] = [options(editor.settings), `${editor.settings[name] || ""}`];
    element.hidden = !editor.offers(name) || offered.length < 2;
    // Filling it again would close a list that is open.
    const wanted = JSON.stringify([offered, value]);
    if (wanted !== drawn) setOptions(select, offered, value);
    drawn = wanted;
  }
  return { element, update };
}

/**
 * @param {Editor} editor
 * @param {SettingName} name
 * @param {string} label
 * @param {(n: number) => string} describe
 * @param {number[]} [usual] Those worth listing, out of a long range. The present value is always offered.
 */
export function numberList(editor, name, label, describe, usual) {
  /** @param {Settings} settings @returns {Options} */
  const options = (settings) =>
    valuesOf(name)
      .filter((n) => !usual || usual.includes(n) || n === settings[name])
      .map((n) => [n, describe(n)]);
  return settingList(editor, name, label, options, (value) => ({ [name]: Number(value) }));
}

/**
 * Fills an element with parts, and updates them together.
 * @param {HTMLElement} element
 * @param {Part[]} parts
 * @returns {Part}
 */
export function group(element, ...parts) {
  element.append(...parts.map((part) => part.element));
  function update() {
    for (const part of parts) part.update();
    element.hidden = parts.every((part) => part.element.hidden);
  }
  return { element, update };
}
