// One saved list: open it, edit it, rename it, pass it on or delete it.
/** @import { SavedList } from "../state/lists.js" */
import { explain, t } from "../i18n/i18n.js";
import { fetchInfo, readWordList, root } from "../net/api.js";
import { readEdits } from "../state/list-edits.js";
import { LONGEST_NAME, toFile, toFragment, toLines } from "../state/list-formats.js";
import { findList, forgetList, saveList } from "../state/lists.js";
import { button, field, form, submitButton } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { h, setText } from "../ui/dom.js";
import { download } from "../ui/download.js";
import { ask } from "../ui/question.js";
import { shareButton } from "../ui/share.js";
import { listPreview, obstacle } from "./list-preview.js";

/** In characters. Browsers take more, but a link must also survive mail and messengers. */
const LONGEST_LINK = 16_000;

/** Unsaved lines, by their list's name, so that closing the dialog loses nothing. @type {Map<string, string>} */
const drafts = new Map();

/** Whether a list may be saved under its name. Asks if that would replace other words. @param {SavedList} list */
export async function mayTakeName({ name, words }) {
  const holder = findList(name);
  if (!holder || JSON.stringify(holder.words) === JSON.stringify(words)) return true;
  return ask(t("list.replaceQuestion", { name, n: holder.words.length }), t("list.replace"));
}

/** @param {string} name */
export const listNameInput = (name) =>
  h("input", { value: name, required: true, maxlength: LONGEST_NAME, autocomplete: "off" });

/**
 * @param {SavedList} list
 * @param {() => unknown} back
 */
function editList(list, back) {
  const name = listNameInput(list.name);
  const text = h(
    "textarea",
    { rows: 9, spellcheck: "false", required: true },
    drafts.get(list.name) ?? toLines(list.words),
  );
  text.oninput = () => drafts.set(list.name, text.value);
  const problem = h("p", { class: "problem", role: "alert" });
  const preview = listPreview((words) => {
    text.value = toLines(words);
    drafts.set(list.name, text.value);
    setText(problem, "");
  });

  /** @param {SavedList} shown */
  function leave(shown) {
    drafts.delete(list.name);
    openSavedList(shown, back);
  }

  /** @param {() => Promise<unknown>} step */
  const explaining = (step) => () => step().catch((error) => setText(problem, explain(error)));

  /** @param {boolean} shown */
  function showPreview(shown) {
    entry.hidden = shown;
    review.hidden = preview.element.hidden = !shown;
    setText(problem, "");
  }

  async function check() {
    const read = await readEdits(text.value, list, readWordList);
    preview.update(read);
    showPreview(true);
    preview.present({ unfolded: true }); // the words were in plain sight just now
    setText(problem, obstacle(read));
  }

  async function store() {
    const { words, complaint } = await preview.settle();
    setText(problem, complaint);
    const edited = { name: name.value.trim() || list.name, language: list.language, words };
    if (complaint || (edited.name !== list.name && !(await mayTakeName(edited)))) return;
    if (saveList(edited, list.name)) leave(edited);
    else setText(problem, t("list.notSaved"));
  }

  function backToLines() {
    showPreview(false);
    text.focus();
  }

  const entry = form(
    "stack",
    explaining(check),
    field(t("list.name"), name),
    field(t("list.lines"), text),
    submitButton(t("words.check")),
    button(t("app.cancel"), () => leave(list), "quiet"),
  );
  const review = form(
    "stack",
    explaining(store),
    submitButton(t("settings.save")),
    button(t("words.edit"), backToLines, "quiet"),
  );
  showPreview(false);
  openDialog(list.name, preview.element, problem, entry, review);
}

/**
 * The words stay out of sight until "Edit", since the teacher may be sharing a screen.
 * @param {SavedList} list
 * @param {() => unknown} back Reopens the dialog that led here.
 */
export async function openSavedList(list, back) {
  const info = await fetchInfo().catch(() => undefined);
  const link = `${info?.inviteBase || root}${toFragment(list)}`;
  async function remove() {
    if (!(await ask(t("list.deleteQuestion", { name: list.name }), t("list.delete")))) return;
    forgetList(list.name);
    drafts.delete(list.name);
    back();
  }
  openDialog(
    list.name,
    h("p", {}, t("words.count", { n: list.words.length })),
    button(t("list.edit"), () => editList(list, back)),
    link.length > LONGEST_LINK ? h("p", {}, t("list.tooLongForLink")) : shareButton(t("list.share"), () => link),
    button(t("list.download"), () => download(toFile(list.words), `${list.name}.txt`)),
    h("p", { class: "hint" }, t("list.lasting")),
    h(
      "div",
      { class: "row fill" },
      button(t("app.back"), back, "small"),
      button(t("list.delete"), remove, "small danger"),
    ),
  );
}
