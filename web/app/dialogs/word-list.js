/** @import { ReadingOptions, WordList } from "../net/protocol.js" */
/** @import { SavedList } from "../state/lists.js" */
/** @import { Session } from "../state/session.js" */
/** @import { Reading } from "./reading-choices.js" */
/** @import { Child } from "../ui/dom.js" */
import { dateName, explain, languageOptions, t } from "../i18n/i18n.js";
import { fetchCatalog, readWordList } from "../net/api.js";
import rules from "../net/rules.json";
import { localDate } from "../state/calendar.js";
import { toLines } from "../state/list-formats.js";
import { savedLists, saveList, unusedName } from "../state/lists.js";
import { button, field, form, setOptions, submitButton, toggle } from "../ui/controls.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { h, setText } from "../ui/dom.js";
import { attempt, toast } from "../ui/notices.js";
import { ask } from "../ui/question.js";
import { listPreview, listSettings, obstacle } from "./list-preview.js";
import { configure } from "./losses.js";
import { readingChoices } from "./reading-choices.js";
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

/** The readings that a teacher can ask for, each with the option that asks for it. */
const READINGS = /** @type {const} */ ([
  ["lines", "split"],
  ["spaces", "split"],
  ["title", "split"],
  ["space", "separator"],
  ["line", "separator"],
]);

/**
 * The switches for a file that can be read in more than one way.
 * @param {(language: string) => unknown} setLanguage
 * @param {(reading: ReadingOptions) => unknown} setReading
 */
function readingSwitches(setLanguage, setReading) {
  const [language, split] = [h("select"), h("select")];
  language.onchange = () => setLanguage(language.value);
  split.onchange = () => {
    const chosen = READINGS.find(([name]) => name === split.value);
    setReading(chosen ? { [chosen[1]]: chosen[0] } : {});
  };
  /** @type {[string, string]} */
  const automatic = ["", t("preferences.automatic")];
  setOptions(split, [automatic], "").append(...READINGS.map(([name]) => new Option(t(`split.${name}`), name)));
  setOptions(language, [automatic], "");
  attempt(fetchCatalog().then(({ languages }) => setOptions(language, [automatic, ...languageOptions(languages)], "")));
  return {
    element: h("div", { class: "pairs" }, field(t("home.wordsIn"), language), field(t("words.split"), split)),
    /** @param {ReadingOptions} options */
    set(options) {
      language.value = `${options.language ?? ""}`;
      split.value = READINGS.find(([name, option]) => options[option] === name)?.[0] ?? "";
    },
  };
}

/**
 * Takes a list that is pasted, picked or saved, and shows what was read.
 * @param {(list: SavedList) => Promise<boolean>} play Resolves to whether a room took the list.
 * @param {object} extras
 * @param {string} extras.language Stands where the words do not show theirs.
 * @param {number} [extras.mostWords]
 * @param {{ title: string, use: string }} [extras.wording]
 * @param {Child} [extras.above]
 * @param {Child} [extras.beneath]
 */
export function chooseList(play, extras) {
  const { mostWords, wording = { title: t("words.title"), use: t("words.use") } } = extras;
  const text = h("textarea", { rows: 5, spellcheck: "false", placeholder: t("words.placeholder") }, draft);
  text.oninput = () => {
    draft = text.value;
  };
  const picker = h("input", { type: "file" });
  const name = listNameInput("");
  const switches = readingSwitches(
    (language) => readAgain({ ...options, language }),
    // Another reading makes other columns.
    (reading) => readAgain({ language: options.language ?? "", encoding: options.encoding ?? "", ...reading }),
  );
  const choices = readingChoices((change) => readAgain({ ...options, ...change }), choose);
  const problem = h("p", { class: "problem", role: "alert" });
  const preview = listPreview((words) => {
    draft = toLines(words);
    complain("");
  }, choices);
  const submit = submitButton(wording.use);
  /** @type {Blob} */
  let source = new Blob();
  /** @type {WordList | undefined} */
  let list;
  /** How the list that shows was read. @type {ReadingOptions} */
  let options = {};
  /** The two ways in which it reads, if the server is unsure. @type {Reading[]} */
  let rivals = [];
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
    entry.hidden = Boolean(list);
    review.hidden = preview.element.hidden = !list;
    switches.set(options);
    choices.update(list, rivals);
    if (list) preview.update(list);
    complain(complaint);
  }

  /**
   * @param {ReadingOptions} options Those not named are left to the server.
   * @returns {Promise<Reading>}
   */
  const readWith = async (options) => ({
    options,
    list: await readWordList(source, { ...options, table: 1, fallback: extras.language }),
  });

  /** @param {ReadingOptions} wanted */
  async function read(wanted) {
    const ticket = ++readings;
    if (source.size > MAX_UPLOAD_BYTES) return show(undefined, t("error.too_large"));
    submit.disabled = true;
    try {
      const first = await readWith(wanted);
      // The first reading stands by itself, should the second be refused.
      const second = first.list.rival && (await readWith({ ...wanted, ...first.list.rival }).catch(() => undefined));
      if (ticket !== readings) return;
      [options, rivals] = [wanted, second?.list.words.length ? [first, second] : []];
      show(first.list, obstacle(first.list, mostWords));
    } catch (error) {
      if (ticket === readings) show(undefined, explain(error));
    }
  }

  const mayLoseCorrections = async () => !preview.isCorrected() || ask(t("table.rereadQuestion"), t("table.reread"));

  /** @param {ReadingOptions} wanted */
  async function readAgain(wanted) {
    if (await mayLoseCorrections()) return read(wanted);
    switches.set(options);
    choices.update(list, rivals);
  }

  /** @param {Reading} reading */
  async function choose(reading) {
    if (reading.list === list || !(await mayLoseCorrections())) return;
    readings++;
    options = reading.options;
    show(reading.list, obstacle(reading.list, mostWords));
  }

  /**
   * @param {Blob} blob
   * @param {string} suggestedName
   */
  async function take(blob, suggestedName) {
    source = blob;
    name.value = unusedName(suggestedName);
    await read({}); // no option outlives its list
    if (list) preview.present();
  }

  /** @param {SavedList} chosen */
  async function use(chosen) {
    complain(obstacle(chosen, mostWords));
    if (problem.textContent) return problem.scrollIntoView({ block: "nearest" });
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
  const entry = form(
    "stack",
    () => take(new Blob([text.value]), t("words.defaultName", { date: dateName(localDate()) })),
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
    switches.element,
    field(t("words.name"), name),
    submit,
    button(t("words.edit"), edit, "quiet"),
  );

  show(undefined, "");
  openDialog(wording.title, problem, preview.element, extras.above, entry, review);
}

/** Gives the room a list of the host's own. @param {Session} session */
export function openWordList(session) {
  const inOrder = toggle(t("settings.inOrder"), session.room.settings.inOrder, () => {});
  chooseList((list) => configure(session, { ...listSettings(list), inOrder: inOrder.input.checked }), {
    language: session.room.settings.language,
    mostWords: session.room.settings.playOnce ? rules.listWords : undefined,
    above: inOrder.element,
  });
}
