import { t } from "../i18n/i18n.js";
import { button } from "./controls.js";
import { h, setText } from "./dom.js";

/**
 * Passes text on by the best way that this browser has: its share sheet, the clipboard, or a selection.
 * @param {string} label
 * @param {() => string} textOf Not a promise: Safari shares and copies only during the tap itself.
 */
function sharer(label, textOf) {
  const spare = h("textarea", { readonly: true, rows: 3, hidden: true, "aria-label": label });
  const status = h("p", { class: "hint", role: "status" });

  async function copy() {
    const text = textOf();
    try {
      await navigator.clipboard.writeText(text);
      setText(status, t("invite.copied"));
    } catch {
      // Over plain http there is no clipboard, and elsewhere it may be denied.
      Object.assign(spare, { value: text, hidden: false });
      spare.focus();
      spare.setSelectionRange(0, text.length);
      setText(status, t("invite.selected"));
    }
  }

  function share() {
    if (!navigator.share) return copy();
    return navigator.share({ text: textOf() }).catch((error) => (error.name === "AbortError" ? undefined : copy()));
  }
  return { share, copy, feedback: [spare, status] };
}

/**
 * @param {string} label
 * @param {() => string} textOf
 * @param {string} [look]
 */
export function shareButton(label, textOf, look) {
  const { share, feedback } = sharer(label, textOf);
  return h("div", { class: "share" }, button(label, share, look), ...feedback);
}

/**
 * A share sheet may lack the very app that is wanted, so Copy stands beside it.
 * @param {() => string} textOf
 * @param {HTMLElement} [instead] Takes the place of Share.
 */
export function shareAndCopy(textOf, instead) {
  const { share, copy, feedback } = sharer(t("invite.share"), textOf);
  const ways = [instead ?? button(t("invite.share"), share), button(t("app.copy"), copy)];
  return h("div", { class: "share" }, h("div", { class: "row fill" }, ...ways), ...feedback);
}
