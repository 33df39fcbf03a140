// Sets a class up in two steps: how it plays, then which words.
/** @import { App } from "../router.js" */
/** @import { Session } from "../state/session.js" */
/** @import { Change } from "./losses.js" */
/** @import { Words } from "./trainer.js" */
import { t } from "../i18n/i18n.js";
import { modes } from "../modes/modes.js";
import { preferences } from "../state/preferences.js";
import { button, field, form, setOptions, submitButton } from "../ui/controls.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { attempt } from "../ui/notices.js";
import { titleInput } from "./keeping.js";
import { listSettings } from "./list-preview.js";
import { configure } from "./losses.js";
import { chooseBuiltIn } from "./trainer.js";
import { chooseList } from "./word-list.js";

const CLASSROOM = {
  ...{ teacher: true, chat: false, gentle: true, filter: true, public: false, maxPlayers: 50, chances: 6 },
  ...{ blind: true, holdVote: true }, // for a vote, even one that is chosen later
  // A room that was made for a party has these on.
  ...{ buzz: false, finale: false, clueAfter: 0, nextSeconds: 0, categories: [] },
};
const OWN_LIST = { inOrder: true, playOnce: true, rounds: 0 };
const BUILT_IN_WORDS = { playOnce: false, rounds: 10 };

/** `clocks` are in seconds, the usual one first. */
const WAYS = {
  together: { picture: "🙋", clocks: [0, 15, 30, 60], settings: { mode: "vote" } },
  race: { picture: "🏁", clocks: [90, 45, 180, 0], settings: { mode: "race" } },
  homework: { picture: "🏠", clocks: [0], settings: { mode: "challenge" } },
};

/** @typedef {keyof typeof WAYS} Way */

function wayChoice() {
  /** @type {Way} */
  let chosen = "together";
  const clock = h("select");
  const clockField = field(t("classroom.clock"), clock);

  /** @param {Way} way */
  function choose(way) {
    chosen = way;
    const { clocks } = WAYS[way];
    const none = t(way === "together" ? "classroom.byHand" : "summary.noClock");
    setOptions(
      clock,
      clocks.map((n) => [n, n ? t("settings.seconds", { n }) : none]),
      clocks[0],
    );
    clockField.hidden = clocks.length === 1;
  }

  const cards = /** @type {Way[]} */ (Object.keys(WAYS)).map((way) =>
    h(
      "label",
      {},
      h("input", { type: "radio", name: "way", checked: way === chosen, onchange: () => choose(way) }),
      h(
        "span",
        {},
        h("i", { "aria-hidden": true }, WAYS[way].picture),
        h("b", {}, t(`classroom.${way}`)),
        " ",
        h("small", {}, t(`classroom.${way}.how`)),
      ),
    ),
  );
  choose(chosen);
  return {
    elements: [h("fieldset", { class: "ways", "aria-label": t("classroom.way") }, ...cards), clockField],
    settings: () => ({ ...CLASSROOM, ...WAYS[chosen].settings, turnSeconds: Number(clock.value) }),
  };
}

/**
 * @param {(settings: Change) => Promise<boolean>} apply
 * @param {Words & { title?: string, wordCount?: number }} present What the room has already.
 */
function setUp(apply, present) {
  const way = wayChoice();
  const title = titleInput(present.title);

  function chooseWords() {
    const settings = { ...way.settings(), title: title.value.trim() };
    const n = present.wordCount;
    const keep = async () => (await apply({ ...settings, ...OWN_LIST })) && closeDialog();
    // With no pack named the pictures are offered, which suit a class better than a party's riddles.
    const forClass = { language: present.language, clueLanguage: present.clueLanguage };
    const builtIn = () =>
      attempt(
        chooseBuiltIn(t("classroom.words"), forClass, (words) => apply({ ...settings, ...BUILT_IN_WORDS, ...words })),
      );
    const extras = { name: settings.title, language: present.language };
    chooseList(
      (list) => apply({ ...settings, ...OWN_LIST, ...listSettings(list), title: settings.title || list.name }),
      n
        ? { ...extras, above: button(t("classroom.keepWords", { n }), keep) }
        : { ...extras, beneath: button(t("classroom.builtIn"), builtIn, "quiet") },
    );
  }

  openDialog(
    t("lobby.classroom"),
    form(
      "stack",
      chooseWords,
      ...way.elements,
      field(t("classroom.title"), title),
      submitButton(t("classroom.words")),
      h("p", { class: "hint" }, t("classroom.changes")),
    ),
  );
}

/**
 * Makes a new room for a class.
 * @param {App} app
 * @param {Words} [builtIn] The words to offer if the teacher brings none.
 */
export function openClassroom(app, builtIn = { language: document.documentElement.lang }) {
  const entry = { type: "create", name: preferences.name || t("classroom.teacher") };
  setUp((settings) => attempt(app.enter({ ...entry, settings })), builtIn);
}

/** Turns this room into a class. @param {Session} session */
export function setUpClassroom(session) {
  /** Homework opens at once, having nobody to wait for. @param {Change} settings */
  const apply = async (settings) =>
    (await configure(session, settings)) &&
    (!modes[settings.mode ?? ""]?.ownPace || attempt(session.send({ type: "start" })));
  setUp(apply, session.room.settings);
}
