/** @import { Child } from "./dom.js" */
import { t } from "../i18n/i18n.js";
import { iconButton } from "./controls.js";
import { h } from "./dom.js";
import { showUntilBack } from "./history.js";

/** @type {WeakMap<Element, () => void>} */
const reopeners = new WeakMap();

/**
 * Says how to open the dialog that holds a control again, should the screen be built anew beneath it.
 * @param {Element} control
 * @param {() => void} reopen
 */
export function reopenWith(control, reopen) {
  const dialog = control.closest("dialog");
  if (dialog) reopeners.set(dialog, reopen);
}

/** The way to open the present dialog again, if it has one. */
export function dialogReopener() {
  const dialog = document.querySelector("dialog[open]");
  return dialog ? reopeners.get(dialog) : undefined;
}

export function closeDialog() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/** Aborted once no dialog is open. It outlasts a dialog that gives way to another. */
export function untilLastDialogCloses() {
  const life = new AbortController();
  const check = () => document.querySelector("dialog[open]") || life.abort();
  document.addEventListener("close", check, { capture: true, signal: life.signal });
  return life.signal;
}

/**
 * Opens a modal dialog in place of any other.
 * @param {string} title
 * @param {Child[]} content
 * @returns {AbortSignal} Aborted once the dialog has closed.
 */
export function openDialog(title, ...content) {
  closeDialog();
  const life = new AbortController();
  const dialog = h(
    "dialog",
    { "aria-label": title },
    h(
      "div",
      { class: "dialog-head" },
      h("h2", {}, title),
      iconButton("close", t("app.close"), { onclick: closeDialog }),
    ),
    h("div", { class: "dialog-body stack" }, ...content),
  );
  // A tap outside dismisses it, unless that would throw away what was typed or chosen.
  dialog.onclick = ({ target }) => {
    if (target === dialog && !dialog.querySelector("form")) dialog.close();
  };
  dialog.onclose = () => {
    life.abort();
    dialog.remove();
  };
  showUntilBack(dialog);
  return life.signal;
}
