/** @import { ColumnChoice, WordList } from "../net/protocol.js" */
/** @import { SavedList } from "../state/lists.js" */
/** @import { Session } from "../state/session.js" */
/** @import { Child } from "../ui/dom.js" */
import { dateName, explain, languageOptions, t } from "../i18n/i18n.js";
import { fetchCatalog, readWordList } from "../net/api.js";
import { localDate } from "../state/calendar.js";
import { toLines } from "../state/list-formats.js";
import { savedLists, saveList, unusedName } from "../state/lists.js";
import { button, field, form, setOptions, submitButton, toggle } from "../ui/controls.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { h, setText } from "../ui/dom.js";
import { attempt, toast } from "../ui/notices.js";
import { ask } from "../ui/question.js";
import { columnPickers } from "./column-pickers.js";
import { listPreview, listSettings, obstacle } from "./list-preview.js";
import { configure } from "./losses.js";
import { listNameInput, mayTakeName, openSavedList } from "./saved-list.js";

const MAX_UPLOAD_BYTES = 1024 * 1024;

/** What was typed or corrected and not yet played, so that closing the dialog loses nothing. */
let draft = "";

/**
 * @param {(list: SavedList) => unknown} use
 * @param {() => unknown} back
 */
function remembered(use, back) {
  const rows = savedLists().map((list) => {
    const play = button(`${list.name} · ${t("words.count", { n: list.words.length })}`, () => use(list), "small");
    const open = button(t("list.openShort"), () => openSavedList(list, back), "small quiet");
    open.setAttribute("aria-label", t("list.open", { name: list.name }));
    return h("li", {}, play, open);
  });
  const list = h("ul", { class: "listing saved-lists" }, ...rows);
  return rows.length > 0 && h("section", {}, h("h3", {}, t("words.saved")), list);
}

/** The switches for a file that can be read in more than one way. @param {() => unknown} changed */
function readingOptions(changed) {
  const [language, split] = [h("select", { onchange: changed }), h("select", { onchange: changed })];
  /** @type {[string, string]} */
  const automatic = ["", t("preferences.automatic")];
  /** @type {("lines" | "spaces" | "title")[]} */
  const splits = ["lines", "spaces", "title"];
  setOptions(split, [automatic], "").append(...splits.map((name) => new Option(t(`split.${name}`), name)));
  setOptions(language, [automatic], "");
  attempt(fetchCatalog().then(({ languages }) => setOptions(language, [automatic, ...languageOptions(languages)], "")));
  return {
    element: h("div", { class: "pairs" }, field(t("home.wordsIn"), language), field(t("words.split"), split)),
    values: () => ({ language: language.value, split: split.value }),
    /** @param {{ language: string, split: string }} values */
    set(values) {
      language.value = values.language;
      split.value = values.split;
    },
  };
}

/**
 * Takes a list that is pasted, picked or saved, and shows what was read.
 * @param {(list: SavedList) => Promise<boolean>} play Resolves to whether a room took the list.
 * @param {{ language: string, above?: Child, beneath?: Child, name?: string }} extras
 * `language` stands where the words do not show theirs, and `name` is suggested for a pasted list.
 */
export function chooseList(play, extras) {
  const text = h("textarea", { rows: 5, spellcheck: "false", placeholder: t("words.placeholder") }, draft);
  text.oninput = () => {
    draft = text.value;
  };
  const picker = h("input", { type: "file" });
  const name = listNameInput("");
  const options = readingOptions(() => readAgain(options.values().split === reading.split ? picked : {}));
  const pickers = columnPickers(readAgain);
  const problem = h("p", { class: "problem", role: "alert" });
  const preview = listPreview((words) => {
    draft = toLines(words);
    complain("");
  }, pickers.element);
  const submit = submitButton(t("words.use"));
  /** @type {Blob} */
  let source = new Blob();
  /** @type {WordList | undefined} */
  let list;
  /** How the list that shows was read. */
  let reading = options.values();
  /** The columns that the host has picked. Another split makes other columns. @type {Partial<ColumnChoice>} */
  let picked = {};
  let readings = 0;

  /** @param {string} complaint */
  function complain(complaint) {
    setText(problem, complaint);
    submit.disabled = complaint !== "";
  }

  /**
   * With a list, its preview takes the place of the paste box, and so hides the words.
   * @param {WordList | undefined} answer
   * @param {string} complaint
   */
  function show(answer, complaint) {
    list = answer;
    choose.hidden = Boolean(list);
    review.hidden = preview.element.hidden = !list;
    pickers.update(list?.table);
    if (list) preview.update(list);
    complain(complaint);
  }

  /** @param {Partial<ColumnChoice>} columns Those not named are left to the server. */
  async function read(columns) {
    const ticket = ++readings;
    if (source.size > MAX_UPLOAD_BYTES) return show(undefined, t("error.too_large"));
    submit.disabled = true;
    reading = options.values();
    picked = columns;
    try {
      const answer = await readWordList(source, { ...reading, ...columns, table: 1, fallback: extras.language });
      if (ticket === readings) show(answer, obstacle(answer));
    } catch (error) {
      if (ticket === readings) show(undefined, explain(error));
    }
  }

  const mayLoseCorrections = async () => !preview.isCorrected() || ask(t("table.rereadQuestion"), t("table.reread"));

  /** @param {Partial<ColumnChoice>} columns */
  async function readAgain(columns) {
    if (await mayLoseCorrections()) return read(columns);
    options.set(reading);
    pickers.update(list?.table);
  }

  /**
   * @param {Blob} blob
   * @param {string} suggestedName
   */
  async function take(blob, suggestedName) {
    source = blob;
    name.value = unusedName(suggestedName);
    await read({});
    if (list) preview.present();
  }

  /** @param {SavedList} chosen */
  async function use(chosen) {
    if (!(await mayTakeName(chosen)) || !(await play(chosen))) return;
    draft = "";
    closeDialog();
    if (!saveList(chosen)) toast(t("words.notSaved"));
  }

  picker.onchange = () => {
    const file = picker.files?.[0];
    if (file) take(file, file.name.replace(/\.\w+$/, "") || file.name);
    picker.value = ""; // so that the same file, once mended, counts as a change
  };
  const choose = form(
    "stack",
    () => take(new Blob([text.value]), extras.name || t("words.defaultName", { date: dateName(localDate()) })),
    remembered(use, () => chooseList(play, extras)),
    field(t("words.paste"), text),
    submitButton(t("words.check")),
    field(t("words.file"), picker),
    extras.beneath,
  );
  async function edit() {
    if (!(await mayLoseCorrections())) return;
    show(undefined, "");
    text.focus();
  }
  async function useCorrected() {
    const { words, complaint } = await preview.settle();
    complain(complaint);
    if (complaint) problem.scrollIntoView({ block: "nearest" });
    else if (list) await use({ name: name.value, language: list.language, words });
  }
  const review = form(
    "stack",
    () => attempt(useCorrected()),
    options.element,
    field(t("words.name"), name),
    submit,
    button(t("words.edit"), edit, "quiet"),
  );

  show(undefined, "");
  openDialog(t("words.title"), problem, preview.element, extras.above, choose, review);
}

/** Gives the room a list of the host's own. @param {Session} session */
export function openWordList(session) {
  const inOrder = toggle(t("settings.inOrder"), session.room.settings.inOrder, () => {});
  chooseList((list) => configure(session, { ...listSettings(list), inOrder: inOrder.input.checked }), {
    language: session.room.settings.language,
    above: inOrder.element,
  });
}
