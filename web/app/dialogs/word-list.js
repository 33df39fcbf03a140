/** @import { Entry, WordList } from "../net/protocol.js" */
/** @import { SavedList } from "../state/lists.js" */
/** @import { Session } from "../state/session.js" */
import { explain, t } from "../i18n/i18n.js";
import { fetchCatalog, readWordList } from "../net/api.js";
import { fitsInMessage } from "../net/outbox.js";
import { forgetList, savedLists, saveList, unusedName } from "../state/lists.js";
import { button, field, form, iconButton, setOptions, submitButton, toggle } from "../ui/controls.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { h, setText } from "../ui/dom.js";
import { attempt, toast } from "../ui/notices.js";
import { listPreview } from "./list-preview.js";

const MAX_UPLOAD_BYTES = 1024 * 1024;
const MAX_ENTRIES = 5000;

/**
 * @param {{ language: string, words: Entry[] }} list
 * @param {boolean} inOrder
 */
const configureWith = ({ language, words }, inOrder) => ({
  type: "configure",
  settings: { language, inOrder, length: 0, words: words.map((entry) => (entry.clue ? entry : entry.word)) },
});

/** Why a room would not take this list, if it would not. @param {WordList} list */
function obstacle(list) {
  if (list.words.length === 0) return t("error.no_words");
  if (list.words.length > MAX_ENTRIES) return t("words.tooMany", { n: MAX_ENTRIES });
  return fitsInMessage(configureWith(list, false)) ? "" : t("words.tooLarge");
}

/** @param {(list: SavedList) => unknown} use */
function remembered(use) {
  const rows = savedLists().map((list) => {
    const forget = () => {
      forgetList(list.name);
      row.remove();
    };
    const row = h(
      "li",
      {},
      button(`${list.name} · ${t("words.count", { n: list.words.length })}`, () => use(list), "small"),
      iconButton("close", t("words.forget", { name: list.name }), { onclick: forget }),
    );
    return row;
  });
  return rows.length > 0 && h("section", {}, h("h3", {}, t("words.saved")), h("ul", { class: "listing" }, ...rows));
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
  attempt(
    fetchCatalog().then(({ languages }) => language.append(...languages.map((it) => new Option(it.name, it.code)))),
  );
  return {
    element: h("div", { class: "pairs" }, field(t("home.wordsIn"), language), field(t("words.split"), split)),
    values: () => ({ language: language.value, split: split.value }),
  };
}

/**
 * Takes a list that is pasted, picked or remembered, shows what was read, and gives it to the room.
 * @param {Session} session
 */
export function openWordList(session) {
  const text = h("textarea", { rows: 5, spellcheck: "false", placeholder: t("words.placeholder") });
  const picker = h("input", { type: "file" });
  const name = h("input", { required: true, maxlength: 60, autocomplete: "off" });
  const options = readingOptions(() => read());
  const inOrder = toggle(t("settings.inOrder"), session.room.settings.inOrder, () => {});
  const problem = h("p", { class: "problem", role: "alert" });
  const preview = h("div", { role: "status", tabindex: -1 });
  const submit = submitButton(t("words.use"));
  /** @type {Blob} */
  let source = new Blob();
  /** @type {WordList | undefined} */
  let list;
  let readings = 0;

  /**
   * With a list, its preview takes the place of the paste box, and so hides the words.
   * @param {WordList | undefined} answer
   * @param {string} complaint
   */
  function show(answer, complaint) {
    list = answer;
    choose.hidden = Boolean(list);
    review.hidden = !list;
    preview.replaceChildren(...(list ? [listPreview(list)] : []));
    setText(problem, complaint);
    submit.disabled = complaint !== "";
  }

  async function read() {
    const reading = ++readings;
    if (source.size > MAX_UPLOAD_BYTES) return show(undefined, t("error.too_large"));
    submit.disabled = true;
    try {
      const answer = await readWordList(source, options.values());
      if (reading === readings) show(answer, obstacle(answer));
    } catch (error) {
      if (reading === readings) show(undefined, explain(error));
    }
  }

  /**
   * @param {Blob} blob
   * @param {string} suggestedName
   */
  async function take(blob, suggestedName) {
    source = blob;
    name.value = unusedName(suggestedName);
    await read();
    if (list) preview.focus();
  }

  /** @param {SavedList} chosen */
  async function use(chosen) {
    if (!(await attempt(session.send(configureWith(chosen, inOrder.input.checked))))) return;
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
    () => take(new Blob([text.value]), t("words.defaultName")),
    remembered(use),
    field(t("words.paste"), text),
    submitButton(t("words.check")),
    field(t("words.file"), picker),
  );
  function edit() {
    show(undefined, "");
    text.focus();
  }
  const review = form(
    "stack",
    () => list && use({ name: name.value, language: list.language, words: list.words }),
    options.element,
    field(t("words.name"), name),
    submit,
    button(t("words.edit"), edit, "quiet"),
  );

  show(undefined, "");
  openDialog(t("words.title"), problem, preview, inOrder.element, choose, review);
}
