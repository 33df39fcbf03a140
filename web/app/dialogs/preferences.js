import { interfaceLanguages, languageOptions, t } from "../i18n/i18n.js";
import { chooseSound } from "../parts/room/offers.js";
import { forgetMe } from "../player/forget.js";
import { openOtherDevice } from "../player/other-device.js";
import { prefer, preferences } from "../state/preferences.js";
import { button, field, setOptions, toggle } from "../ui/controls.js";
import { openDialog, reopenWith } from "../ui/dialog.js";
import { h } from "../ui/dom.js";

/** @param {string} code */
function inItsOwnName(code) {
  const name = new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code;
  return { code, name: name[0].toLocaleUpperCase(code) + name.slice(1) };
}

/**
 * @param {"language" | "theme"} name
 * @param {[string, string][]} options
 * @param {() => void} reopen
 */
function choice(name, options, reopen) {
  const select = setOptions(h("select", { name }), [["", t("preferences.automatic")], ...options], preferences[name]);
  select.onchange = () => {
    reopenWith(select, () => {
      reopen();
      /** @type {HTMLElement | null} */ (document.querySelector(`dialog[open] [name="${name}"]`))?.focus();
    });
    prefer({ [name]: select.value });
  };
  return field(t(`preferences.${name}`), select);
}

/**
 * The choices that hold for this browser alone.
 * @param {() => void} reopen Opens the dialog that they are in, which a change of language must do again.
 */
export const preferenceControls = (reopen) =>
  h(
    "div",
    {},
    toggle(t("preferences.gentle"), preferences.gentle, (gentle) => prefer({ gentle })).element,
    toggle(t("preferences.sound"), preferences.sound, chooseSound).element,
    "vibrate" in navigator &&
      toggle(t("preferences.vibration"), preferences.vibration, (vibration) => prefer({ vibration })).element,
    toggle(t("preferences.typing"), preferences.typing, (typing) => prefer({ typing })).element,
    toggle(t("preferences.alphabetical"), preferences.alphabetical, (alphabetical) => prefer({ alphabetical })).element,
    toggle(t("preferences.smallLetters"), preferences.smallLetters, (smallLetters) => prefer({ smallLetters })).element,
    h(
      "div",
      { class: "pairs" },
      choice("language", languageOptions(interfaceLanguages.map(inItsOwnName)), reopen),
      choice(
        "theme",
        [
          ["light", t("preferences.light")],
          ["dark", t("preferences.dark")],
        ],
        reopen,
      ),
    ),
  );

const playerTools = () =>
  h(
    "div",
    { class: "row fill" },
    button(t("keeping.device"), () => openOtherDevice(), "small"),
    button(t("forget.title"), forgetMe, "small danger"),
  );

/** @param {boolean} withPlayerTools */
export function openPreferences(withPlayerTools) {
  const controls = preferenceControls(() => openPreferences(withPlayerTools));
  openDialog(t("preferences.title"), controls, withPlayerTools && playerTools());
}
