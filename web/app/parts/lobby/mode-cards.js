// The host's choice of a mode.
/** @import { Settings } from "../../net/protocol.js" */
/** @import { Session } from "../../state/session.js" */
/** @import { Editor } from "./game-picker.js" */
import { t, tIfKnown } from "../../i18n/i18n.js";
import { modes } from "../../modes/modes.js";
import { competitors } from "../../state/roles.js";
import { button } from "../../ui/controls.js";
import { h, setText } from "../../ui/dom.js";
import { choiceCard, choiceGroup } from "./choices.js";
import { modePicture } from "./mode-picture.js";

const PRESET = /** @type {const} */ (["chances", "turnSeconds"]);

/**
 * A mode brings its own numbers, but leaves alone those that the host chose under "More".
 * @param {Settings} settings
 * @param {string} mode
 * @param {number} players
 */
function switchTo(settings, mode, players) {
  // Players may have come and gone since the present mode was picked.
  const presets = [1, settings.maxPlayers].map((count) => modes[settings.mode]?.card?.preset(count));
  const untouched = PRESET.filter((name) => presets.some((preset) => preset?.[name] === settings[name]));
  const next = modes[mode].card?.preset(players);
  return { mode, ...Object.fromEntries(untouched.map((name) => [name, next?.[name]])) };
}

/**
 * @param {Session} session
 * @param {Editor} editor
 */
export function modeCards(session, editor) {
  const offered = Object.keys(modes).filter((mode) => modes[mode].card);
  /** @param {string} mode */
  const choose = (mode) => editor.change(switchTo(editor.settings(), mode, competitors(session.room).length));
  const cards = offered.map((mode) =>
    choiceCard(
      { type: "radio", name: `${editor.id}-mode`, choose: () => choose(mode) },
      modePicture(modes[mode].card),
      tIfKnown(`mode.${mode}`),
    ),
  );
  const how = h("p", { class: "how", "aria-live": "polite" });
  const suited = () =>
    offered.find((mode) => competitors(session.room).length > (modes[mode].card?.bestAbove ?? Infinity));
  const switchOver = button("", () => choose(suited() ?? editor.settings().mode), "small primary");
  const advice = h("p", { class: "advice" }, h("span", {}, t("lobby.crowded")), switchOver);

  function update() {
    const { mode } = editor.settings();
    offered.forEach((name, index) => {
      cards[index].input.checked = name === mode;
    });
    setText(how, tIfKnown(`mode.${mode}.how`) ?? "");
    // Where everyone moves at once, nobody waits, however many they are.
    advice.hidden = !suited() || !modes[mode]?.card?.takesTurns;
    setText(switchOver, t("lobby.switchTo", { mode: tIfKnown(`mode.${suited()}`) }));
  }
  return { element: h("div", {}, advice, choiceGroup(t("settings.mode"), "mode-cards", cards), how), update };
}
