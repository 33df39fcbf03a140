import { t } from "../i18n/i18n.js";
import { button } from "./controls.js";
import { h } from "./dom.js";
import { showUntilBack } from "./history.js";

/**
 * Asks before something is lost. It opens above any other dialog, so that a "no" returns to what was typed there.
 * @param {string} question
 * @param {string} deed The label of the button that goes ahead.
 * @returns {Promise<boolean>}
 */
export function ask(question, deed) {
  const cancel = button(t("app.cancel"), () => dialog.close());
  cancel.autofocus = true; // so that a second Enter loses nothing
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog",
    { role: "alertdialog", "aria-label": deed, "aria-describedby": "question" },
    h(
      "div",
      { class: "card question" },
      h("p", { id: "question" }, question),
      h(
        "div",
        { class: "row fill" },
        cancel,
        button(deed, () => dialog.close("yes"), "danger"),
      ),
    ),
  );
  showUntilBack(dialog);
  return new Promise((resolve) => {
    dialog.onclose = () => {
      dialog.remove();
      resolve(dialog.returnValue === "yes");
    };
  });
}
