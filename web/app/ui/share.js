import { t } from "../i18n/i18n.js";
import { button } from "./controls.js";
import { h, setText } from "./dom.js";

/**
 * A button that passes text on by the best way that this browser has: its share sheet, the clipboard, or a selection.
 * @param {string} label
 * @param {() => string} textOf Not a promise: Safari shares and copies only during the tap itself.
 * @param {string} [look]
 */
export function shareButton(label, textOf, look) {
  const spare = h("textarea", { readonly: true, rows: 3, hidden: true, "aria-label": label });
  const status = h("p", { class: "hint", role: "status" });

  /** @param {string} text */
  async function copy(text) {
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
    const text = textOf();
    if (!navigator.share) return copy(text);
    return navigator.share({ text }).catch((error) => (error.name === "AbortError" ? undefined : copy(text)));
  }
  return h("div", { class: "share" }, button(label, share, look), spare, status);
}
