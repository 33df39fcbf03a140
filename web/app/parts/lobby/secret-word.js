/** @import { Entry } from "../../net/protocol.js" */
import { t } from "../../i18n/i18n.js";
import { field, plainInput, toggle } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";

/** The fields for a word and its clue. The word is masked, since friends may be looking on. @param {Entry} [entry] */
export function secretWordFields(entry) {
  // A password field takes no IME and wakes password managers, so it is the fallback.
  const maskedType = CSS.supports("-webkit-text-security", "disc") ? "text" : "password";
  const word = plainInput({
    type: maskedType,
    class: "masked",
    required: true,
    autocapitalize: "off",
    value: entry?.word,
  });
  const clue = h("input", { autocomplete: "off", value: entry?.clue });
  const reveal = toggle(t("setter.show"), false, (shown) => {
    word.type = shown ? "text" : maskedType;
    word.classList.toggle("masked", !shown);
  });
  return {
    elements: [field(t("setter.word"), word), reveal.element, field(t("setter.clue"), clue)],
    focus: () => word.focus(),
    /** @returns {Entry} */
    entry: () => ({ word: word.value, clue: clue.value }),
  };
}
