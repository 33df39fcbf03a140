// The host's cards for the mode, the categories and the teams. Each tap changes the room at once.
/** @import { Settings } from "../../net/protocol.js" */
/** @import { Session } from "../../state/session.js" */
import { configure } from "../../dialogs/losses.js";
import { t } from "../../i18n/i18n.js";
import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { onDemand } from "../../ui/notices.js";
import { audiencePicker } from "./audience-picker.js";
import { categorySlot } from "./category-cards.js";
import { choiceCard, choiceGroup } from "./choices.js";
import { modeCards } from "./mode-cards.js";

/**
 * @typedef {object} Editor
 * @property {() => Settings} settings The room's, with the changes that are still on their way.
 * @property {(change: Partial<Settings>) => void} change
 * @property {string} id Keeps the radio buttons of two pickers apart.
 */

let pickersMade = 0;

/** @param {Editor} editor */
function teamCards(editor) {
  const counts = [0, 2, 3, 4];
  const cards = counts.map((teams) =>
    choiceCard(
      { type: "radio", name: `${editor.id}-teams`, choose: () => editor.change({ teams }) },
      teams ? `${teams}` : t("lobby.noTeams"),
    ),
  );
  function update() {
    counts.forEach((teams, index) => {
      cards[index].input.checked = teams === (editor.settings().teams ?? 0);
    });
  }
  return { element: choiceGroup(t("lobby.teams"), "team-cards", cards), update };
}

/** @param {Session} session */
function furtherChoices(session) {
  const more = () => onDemand(import("../../dialogs/settings.js"), ({ openSettings }) => openSettings(session));
  const words = () => onDemand(import("../../dialogs/word-list.js"), ({ openWordList }) => openWordList(session));
  const classroom = () =>
    onDemand(import("../../dialogs/classroom.js"), ({ setUpClassroom }) => setUpClassroom(session));
  return h(
    "div",
    { class: "row fill" },
    button(t("words.title"), words, "small"),
    button(t("lobby.classroom"), classroom, "small"),
    button(t("lobby.more"), more, "small"),
  );
}

/** @param {Session} session */
export function gamePicker(session) {
  /** @type {Partial<Settings>[]} */
  const unanswered = [];
  /** @type {Editor} */
  const editor = {
    id: `picker-${++pickersMade}`,
    settings: () => Object.assign({}, session.room.settings, ...unanswered),
    async change(settings) {
      unanswered.push(settings);
      update();
      await configure(session, settings);
      unanswered.shift(); // answers come in order; a card that was refused springs back
      update();
    },
  };
  const parts = [modeCards(session, editor), categorySlot(editor), teamCards(editor), audiencePicker(session, editor)];

  function update() {
    for (const part of parts) part.update();
  }
  const element = h("div", { class: "game-picker" }, ...parts.map((part) => part.element), furtherChoices(session));
  return { element, update };
}
