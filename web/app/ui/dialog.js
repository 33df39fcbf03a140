/** @import { Child } from "./dom.js" */
import { t } from "../i18n/i18n.js";
import { iconButton } from "./controls.js";
import { h } from "./dom.js";

export function closeDialog() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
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
  document.body.append(dialog);
  dialog.showModal();
  return life.signal;
}
