// The settings among the host's tools: the rules of the game, and those of the room.
/** @import { Info, Settings } from "../net/protocol.js" */
/** @import { Editor, Options } from "./editor.js" */
import { t } from "../i18n/i18n.js";
import { modes } from "../modes/modes.js";
import { h } from "../ui/dom.js";
import { group, numberList, settingList, settingSwitch } from "./editor.js";

/** With the last call, a wrong word costs only one's try. @param {Settings} settings @returns {Options} */
const wrongWordCosts = ({ buzz }) =>
  buzz
    ? []
    : [
        ["lose", t("settings.losesRound")],
        ["chance", t("settings.costsChance")],
      ];

/** @param {Editor} editor */
export function ruleSettings(editor) {
  const clock = t(modes[editor.settings.mode]?.card?.timesRound ? "settings.roundSeconds" : "settings.turnSeconds");
  /** @typedef {import("../i18n/i18n.js").Key} Key */
  /** @type {(some: Key, none: Key) => (n: number) => string} */
  const count = (some, none) => (n) => t(n ? some : none, { n });
  return group(
    h("section", {}, h("h3", {}, t("rules.title"))),
    group(
      h("div", { class: "pairs" }),
      numberList(
        editor,
        "rounds",
        t("settings.rounds"),
        count("summary.rounds", "settings.endless"),
        [0, 1, 2, 3, 4, 5, 6, 8, 10, 20],
      ),
      numberList(editor, "chances", t("settings.chances"), String),
      numberList(
        editor,
        "turnSeconds",
        clock,
        count("settings.seconds", "summary.noClock"),
        [0, 10, 15, 20, 30, 45, 60, 90, 120, 300],
      ),
      numberList(editor, "clueAfter", t("settings.clueAfter"), count("settings.afterMisses", "settings.atOnce")),
      numberList(
        editor,
        "nextSeconds",
        t("settings.nextSeconds"),
        count("settings.after", "settings.byHost"),
        [0, 5, 8, 15, 30],
      ),
      settingList(editor, "wrongWord", t("settings.wrongWord"), wrongWordCosts),
    ),
    settingSwitch(editor, "spell", t("class.spell")),
    settingSwitch(editor, "buzz", t("settings.buzz")),
    settingSwitch(editor, "finale", t("settings.finale"), ({ rounds }) => rounds),
  );
}

/**
 * @param {Editor} editor
 * @param {Info} [info]
 */
export function roomSettings(editor, info) {
  const effects = h("p", { class: "hint" }, t("settings.publicEffects"));
  function explainPublic() {
    effects.hidden = !editor.offers("public") || !editor.settings.public;
  }
  return group(
    h("div"),
    settingSwitch(editor, "seatsClosed", t("audience.closeSeats"), ({ audience }) => audience),
    settingSwitch(editor, "chat", t("settings.chat"), ({ mode }) => modes[mode]?.card),
    settingSwitch(editor, "gentle", t("settings.gentle")),
    settingSwitch(editor, "teacher", t("settings.teacher"), (settings) => !settings.public && !settings.group),
    settingSwitch(editor, "filter", t("settings.filter"), (settings) => !settings.public),
    settingSwitch(
      editor,
      "public",
      t("settings.public"),
      ({ teacher, group }) => info?.publicRooms && !teacher && !group,
    ),
    { element: effects, update: explainPublic },
    group(
      h("div", { class: "pairs" }),
      numberList(editor, "maxPlayers", t("settings.maxPlayers"), String, [2, 4, 6, 8, 12, 20, 30, 50]),
    ),
  );
}
