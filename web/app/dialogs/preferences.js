import { interfaceLanguages, t } from "../i18n/i18n.js";
import { prefer, preferences } from "../state/preferences.js";
import { field, setOptions, toggle } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { onDemand } from "../ui/notices.js";

/**
 * @param {"language" | "theme"} name
 * @param {[string, string][]} options
 */
function choice(name, options) {
  const select = setOptions(h("select"), [["", t("preferences.automatic")], ...options], preferences[name]);
  select.onchange = () => prefer({ [name]: select.value });
  return field(t(`preferences.${name}`), select);
}

/** @param {boolean} sound */
function chooseSound(sound) {
  prefer({ sound });
  if (sound) onDemand(import("../parts/sound.js"), ({ play }) => play());
}

/** The choices that hold for this browser alone. */
export const preferenceControls = () =>
  h(
    "div",
    {},
    toggle(t("preferences.gentle"), preferences.gentle, (gentle) => prefer({ gentle })).element,
    toggle(t("preferences.sound"), preferences.sound, chooseSound).element,
    toggle(t("preferences.typing"), preferences.typing, (typing) => prefer({ typing })).element,
    h(
      "div",
      { class: "pairs" },
      choice("language", Object.entries(interfaceLanguages)),
      choice("theme", [
        ["light", t("preferences.light")],
        ["dark", t("preferences.dark")],
      ]),
    ),
  );

export function openPreferences() {
  openDialog(t("preferences.title"), preferenceControls());
}
