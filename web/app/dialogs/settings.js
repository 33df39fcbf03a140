/** @import { Catalog, Info, Settings } from "../net/protocol.js" */
/** @import { Session } from "../state/session.js" */
import { languageOptions, packName, t } from "../i18n/i18n.js";
import { modes } from "../modes/modes.js";
import { fetchCatalog, fetchInfo } from "../net/api.js";
import { partyPack } from "../state/party.js";
import { field, form, setOptions, submitButton, toggle } from "../ui/controls.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { h, setText } from "../ui/dom.js";
import { attempt } from "../ui/notices.js";
import { configure } from "./losses.js";
import { translationOptions } from "./trainer.js";

/**
 * Language, pack, length and clues: each narrows the next to what exists.
 * @param {Settings} draft
 * @param {Catalog} catalog
 */
function wordChoices(draft, catalog) {
  const { wordCount, language: listLanguage, length: listLength } = draft;
  const [language, pack, length, clues] = [h("select"), h("select"), h("select"), h("select")];
  const cluesField = field(t("clues.label"), clues);

  function narrow() {
    // Whoever plays a party pack gets the new language's, if it has one.
    if (draft.language !== language.value && draft.pack === partyPack(catalog, draft.language)) {
      draft.pack = partyPack(catalog, language.value);
    }
    draft.language = language.value;
    /** @type {[string, string][]} */
    const packs = catalog.packs.filter((it) => it.language === draft.language).map((it) => [it.id, packName(it)]);
    if (wordCount && draft.language === listLanguage) packs.unshift(["", t("summary.ownWords", { n: wordCount })]);
    draft.pack = setOptions(pack, packs, draft.pack ?? "").value || undefined;

    const chosen = catalog.packs.find(({ id }) => id === draft.pack);
    cluesField.hidden = !chosen?.pictures;
    clues.replaceChildren(new Option(t("pack.pictures"), ""), translationOptions(catalog, draft));
    if (draft.clueLanguage) draft.clueLanguage = cluesField.hidden ? "" : clues.value;

    // The room's own words are secret, and so are their lengths.
    const lengths = chosen?.lengths ?? (listLength ? [listLength] : []);
    /** @type {[number, string][]} */
    const options = lengths.map((n) => [n, t("summary.letters", { n })]);
    draft.length = Number(setOptions(length, [[0, t("settings.anyLength")], ...options], draft.length).value);
  }

  setOptions(language, languageOptions(catalog.languages), draft.language);
  for (const select of [language, pack, length]) {
    select.onchange = () => {
      Object.assign(draft, { pack: pack.value, length: Number(length.value) });
      narrow();
    };
  }
  clues.onchange = () => Object.assign(draft, { clueLanguage: clues.value });
  narrow();
  return [
    field(t("home.wordsIn"), language),
    field(t("settings.pack"), pack),
    cluesField,
    field(t("settings.length"), length),
  ];
}

/**
 * @param {Settings} draft
 * @param {"chances" | "turnSeconds" | "rounds" | "maxPlayers" | "clueAfter" | "nextSeconds"} name
 * @param {number[]} usual The present value is offered too, since other clients may set any.
 * @param {(n: number) => string} label
 * @param {string} [title]
 */
function numberChoice(draft, name, usual, label, title = t(`settings.${name}`)) {
  const value = draft[name] ?? 0;
  const values = [...new Set([...usual, value])].sort((a, b) => a - b);
  const select = setOptions(
    h("select"),
    values.map((n) => [n, label(n)]),
    value,
  );
  select.onchange = () => Object.assign(draft, { [name]: Number(select.value) });
  return field(title, select);
}

/** The cost of a wrong word, offered only where it counts. @param {Settings} draft */
function wrongWordChoice(draft) {
  const select = h("select");
  select.onchange = () => Object.assign(draft, { wrongWord: select.value });
  /** @type {[string, string][]} */
  const costs = [
    ["lose", t("settings.losesRound")],
    ["chance", t("settings.costsChance")],
  ];
  const element = field(t("settings.wrongWord"), setOptions(select, costs, draft.wrongWord));
  function update() {
    const mode = modes[draft.mode];
    element.hidden = !mode?.card?.takesTurns || Boolean(draft.buzz || mode.wrongWordCost?.(draft));
    select.value = draft.wrongWord;
  }
  return { element, update };
}

/** @param {Settings} draft */
function ruleChoices(draft) {
  return [
    numberChoice(draft, "chances", [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12], String),
    numberChoice(
      draft,
      "turnSeconds",
      [0, 10, 15, 20, 30, 45, 60, 90, 120, 300],
      (n) => (n ? t("settings.seconds", { n }) : t("summary.noClock")),
      t(modes[draft.mode]?.card?.timesRound ? "settings.roundSeconds" : "settings.turnSeconds"),
    ),
    numberChoice(draft, "rounds", [0, 1, 3, 5, 10, 20], (n) =>
      n ? t("summary.rounds", { n }) : t("settings.endless"),
    ),
    numberChoice(draft, "nextSeconds", [0, 5, 8, 15, 30], (n) =>
      n ? t("settings.after", { n }) : t("settings.byHost"),
    ),
    numberChoice(draft, "clueAfter", [0, 1, 2, 3, 4, 5], (n) =>
      n ? t("settings.afterMisses", { n }) : t("settings.atOnce"),
    ),
    numberChoice(draft, "maxPlayers", [2, 4, 6, 8, 12, 20, 30, 50], String),
  ];
}

/**
 * The server changes two other settings when a room goes public. These switches show that before it is saved.
 * @param {Settings} draft
 * @param {Info} info
 */
function publicSwitches(draft, info) {
  const filter = toggle(t("settings.filter"), draft.filter, (on) => Object.assign(draft, { filter: on }));
  const note = h("p", { class: "hint", role: "status" });
  /** What the host had chosen, should they think again. */
  let whilePrivate = {};
  const listed = toggle(t("settings.public"), draft.public, (on) => {
    const { filter: filtered, wrongWord } = draft;
    Object.assign(draft, on ? { filter: true, wrongWord: "chance" } : whilePrivate, { public: on });
    whilePrivate = { filter: filtered, wrongWord };
    Object.assign(filter.input, { checked: Boolean(draft.filter), disabled: on });
    setText(note, on ? t("settings.publicEffects") : "");
  });
  filter.input.disabled = draft.public;
  return [filter.element, info.publicRooms && listed.element, note];
}

/**
 * @param {Settings} draft
 * @param {Info} info
 */
function switches(draft, info) {
  /** @param {"buzz" | "finale" | "chat" | "gentle" | "teacher" | "inOrder"} name */
  const flag = (name) =>
    toggle(t(`settings.${name}`), draft[name], (on) => Object.assign(draft, { [name]: on })).element;
  return h(
    "div",
    {},
    modes[draft.mode]?.card?.takesTurns && flag("buzz"),
    flag("finale"),
    flag("chat"),
    flag("gentle"),
    flag("teacher"),
    Boolean(draft.wordCount) && flag("inOrder"),
    ...publicSwitches(draft, info),
  );
}

/** @param {Session} session */
export function openSettings(session) {
  const before = session.room.settings;
  const draft = { ...before };

  async function save() {
    const changed = Object.entries(draft).filter(
      ([name, value]) => value !== before[/** @type {keyof Settings} */ (name)],
    );
    // Unless it is named, going public changes the cost of a wrong word.
    const cost = draft.public && !before.public && { wrongWord: draft.wrongWord };
    if (await configure(session, { ...Object.fromEntries(changed), ...cost })) closeDialog();
  }

  /** @param {[Catalog, Info]} offered */
  function open([catalog, info]) {
    const wrongWord = wrongWordChoice(draft);
    const choices = h(
      "div",
      { class: "pairs" },
      ...wordChoices(draft, catalog),
      ...ruleChoices(draft),
      wrongWord.element,
    );
    const footer = h("div", { class: "dialog-foot" }, submitButton(t("settings.save")));
    const all = form("stack", save, choices, switches(draft, info), footer);
    all.onchange = wrongWord.update;
    wrongWord.update();
    openDialog(t("lobby.more"), all);
  }
  return attempt(Promise.all([fetchCatalog(), fetchInfo()]).then(open));
}
