/** @import { Attributes, Child } from "./dom.js" */
import { h, svg } from "./dom.js";

const ICONS = {
  menu: "M4 7h16M4 12h16M4 17h16",
  close: "M6 6l12 12M18 6L6 18",
  chat: "M6 4h12a3 3 0 0 1 3 3v7a3 3 0 0 1-3 3h-6l-5 4v-4H6a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3z",
  crown: "M5 19L3 7l5 4 4-7 4 7 5-4-2 12z",
  sliders: "M4 7h16M4 17h16M9 4v6M15 14v6",
  send: "M5 12h14M13 6l6 6-6 6",
  erase: "M9 5h12v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5",
  undo: "M9 5L4 10l5 5M4 10h11a5 5 0 0 1 0 10h-3",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4",
  speaker: "M4 9h4l5-4v14l-5-4H4zM17 9a4 4 0 0 1 0 6M19.5 6a8 8 0 0 1 0 12",
};

/** @param {keyof typeof ICONS} name */
export const icon = (name) =>
  svg(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true, "data-icon": name },
    svg("path", { d: ICONS[name] }),
  );

/**
 * On a slow link an impatient second press must not send the command again.
 * @param {() => unknown} action Not called again until what it returns has settled.
 */
function oneAtATime(action) {
  let busy = false;
  return async () => {
    if (busy) return;
    busy = true;
    try {
      await action();
    } finally {
      busy = false;
    }
  };
}

/**
 * @param {string} label
 * @param {() => unknown} press Not called again until what it returns has settled.
 * @param {string} [look] Extra classes: primary, danger, small or quiet.
 */
export const button = (label, press, look = "") =>
  h("button", { type: "button", class: `button ${look}`, onclick: oneAtATime(press) }, label);

/**
 * @param {keyof typeof ICONS} name
 * @param {string} label
 * @param {Attributes} attributes
 */
export const iconButton = (name, label, attributes) =>
  h("button", { type: "button", class: "icon-button", "aria-label": label, title: label, ...attributes }, icon(name));

/** @param {string} label */
export const submitButton = (label) => h("button", { class: "button primary" }, label);

/**
 * @param {string} className
 * @param {() => unknown} submit Not called again until what it returns has settled.
 * @param {Child[]} children
 */
export function form(className, submit, ...children) {
  const submitOnce = oneAtATime(submit);
  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    return submitOnce();
  }
  return h("form", { class: className, onsubmit }, ...children);
}

/**
 * @param {string} label
 * @param {Element} control
 */
export const field = (label, control) => h("label", { class: "field" }, h("span", {}, label), control);

/** An input that the browser neither corrects nor remembers. @param {Attributes} [attributes] */
export const plainInput = (attributes) =>
  h("input", { autocomplete: "off", autocorrect: "off", spellcheck: "false", ...attributes });

/**
 * Shows `value` if it is among the options, else the first.
 * @param {HTMLSelectElement} select
 * @param {[value: string | number, label: string][]} options
 * @param {string | number} value
 */
export function setOptions(select, options, value) {
  select.replaceChildren(...options.map(([key, label]) => new Option(label, `${key}`, false, `${key}` === `${value}`)));
  return select;
}

/**
 * @param {string} label
 * @param {boolean | undefined} checked
 * @param {(checked: boolean) => unknown} change
 */
export function toggle(label, checked, change) {
  const input = h("input", { type: "checkbox", role: "switch", checked });
  input.onchange = () => change(input.checked);
  return { input, element: h("label", { class: "toggle" }, label, input) };
}
