// The host's cards for the mode, the categories and the teams. Each tap changes the room at once.
/** @import { Catalog, Settings } from "../net/protocol.js" */
/** @import { Session } from "../state/session.js" */
import { configure } from "../dialogs/losses.js";
import { t, tIfKnown } from "../i18n/i18n.js";
import { modes } from "../modes/modes.js";
import { fetchCatalog } from "../net/api.js";
import { competitors } from "../state/roles.js";
import { button } from "../ui/controls.js";
import { h, setText } from "../ui/dom.js";
import { attempt, onDemand } from "../ui/notices.js";
import { audiencePicker } from "./audience-picker.js";
import { describeCategory } from "./categories.js";
import { choiceCard, choiceGroup } from "./choices.js";
import { modePicture } from "./mode-picture.js";

/**
 * @typedef {object} Editor
 * @property {() => Settings} settings The room's, with the changes that are still on their way.
 * @property {(change: Partial<Settings>) => void} change
 * @property {string} id Keeps the radio buttons of two pickers apart.
 */

const PRESET = /** @type {const} */ (["chances", "turnSeconds"]);

let pickersMade = 0;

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
function modeCards(session, editor) {
  const offered = Object.keys(modes).filter((mode) => modes[mode].card);
  /** @param {string} mode */
  const choose = (mode) => editor.change(switchTo(editor.settings(), mode, competitors(session.room).length));
  const cards = offered.map((mode) =>
    choiceCard(
      { type: "radio", name: `${editor.id}-mode`, choose: () => choose(mode) },
      modePicture(mode),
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

/**
 * @param {Editor} editor
 * @param {string[]} names
 */
function categoryCards(editor, names) {
  /**
   * @param {{ picture: string, name: string }} face
   * @param {(on: boolean) => string[]} chosen
   */
  const card = ({ picture, name }, chosen) =>
    choiceCard(
      { type: "checkbox", name: "category", choose: (on) => editor.change({ categories: chosen(on) }) },
      h("span", { class: "emoji", "aria-hidden": true }, picture),
      name,
    );
  const picked = () => editor.settings().categories ?? [];
  const all = card({ picture: "🌈", name: t("lobby.allCategories") }, () => []);
  const cards = names.map((category) =>
    card(describeCategory(category), (on) =>
      names.filter((name) => (name === category ? on : picked().includes(name))),
    ),
  );

  function update() {
    all.input.checked = picked().length === 0;
    names.forEach((name, index) => {
      cards[index].input.checked = picked().includes(name);
    });
  }
  return { element: choiceGroup(t("lobby.categories"), "category-cards", [all, ...cards]), update };
}

/** The cards of the pack in play, if it has categories. @param {Editor} editor */
function categorySlot(editor) {
  const element = h("div", { hidden: true });
  /** @type {Catalog | undefined} */
  let catalog;
  /** @type {{ names?: string, cards?: ReturnType<typeof categoryCards> }} */
  let held = {};

  function update() {
    const { pack, wordCount } = editor.settings();
    const offered = wordCount ? [] : (catalog?.packs.find(({ id }) => id === pack)?.categories ?? []);
    const names = offered.map(({ name }) => name);
    element.hidden = names.length === 0;
    if (held.names !== names.join()) {
      const cards = categoryCards(editor, names);
      held = { names: names.join(), cards };
      element.replaceChildren(cards.element);
    }
    held.cards?.update();
  }

  attempt(
    fetchCatalog().then((fetched) => {
      catalog = fetched;
      update();
    }),
  );
  return { element, update };
}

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
  const more = () => onDemand(import("../dialogs/settings.js"), ({ openSettings }) => openSettings(session));
  const words = () => onDemand(import("../dialogs/word-list.js"), ({ openWordList }) => openWordList(session));
  const classroom = () => onDemand(import("../dialogs/classroom.js"), ({ setUpClassroom }) => setUpClassroom(session));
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
