// Makes a challenge for friends, of the sender's own words or of a category.
/** @import { Entry } from "../net/protocol.js" */
/** @import { App } from "../router.js" */

import { describeSkips, listSettings, obstacle } from "../dialogs/list-preview.js";
import { explain, factLine, foreignName, t } from "../i18n/i18n.js";
import { checkEntries, fetchCatalog } from "../net/api.js";
import rules from "../net/rules.json";
import { describeCategory } from "../parts/lobby/categories.js";
import { rowsAsJSON } from "../state/list-formats.js";
import { prefer, preferences } from "../state/preferences.js";
import { field, form, setOptions, submitButton } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { h, setText } from "../ui/dom.js";
import { CHALLENGE } from "./entries.js";
import { entriesOf } from "./typed-words.js";

const DEALT = { rounds: 5, clueAfter: 3 };

/** Shows each word with its clue as they are typed, so that a slip is seen before it is sent. @param {Entry} entry */
const readBack = ({ word, clue }) => h("li", {}, h("b", { dir: "auto" }, word), " ", h("bdi", {}, clue));

/** @param {{ name: string }} category */
function categoryOption({ name }) {
  const shown = describeCategory(name);
  return new Option(`${shown.picture} ${shown.name}`, name);
}

/**
 * @param {App} app
 * @param {{ language: string, pack?: string }} words What is dealt if the sender types none.
 */
export async function openFriendChallenge(app, { language, pack }) {
  const { categories = [] } = (await fetchCatalog()).packs.find(({ id }) => id === pack) ?? {};
  const name = h("input", { value: preferences.name, required: true, autocomplete: "nickname" });
  const text = h("textarea", { rows: 3, spellcheck: "false", placeholder: t("words.placeholder") });
  const rows = () => text.value.split("\n").map(entriesOf);
  const preview = h("ol", { class: "read-back", "aria-label": t("friend.read") });
  text.oninput = () =>
    preview.replaceChildren(
      ...rows()
        .flat()
        .filter(({ word }) => word)
        .map(readBack),
    );
  const own = h("div", { class: "field" }, field(t("friend.words"), text), preview);
  const problem = h("p", { class: "problem", role: "alert" });
  const source = setOptions(
    h("select"),
    [
      ["own", t("friend.own")],
      ["", t("friend.mixed")],
    ],
    "own",
  );
  source.append(...categories.map(categoryOption));
  source.onchange = () => {
    own.hidden = source.value !== "own";
  };

  /** @param {object} words */
  function create(words) {
    prefer({ name: name.value.trim() });
    return app.enter({ type: "create", name: preferences.name, settings: { ...CHALLENGE, language, ...words } });
  }

  async function submit() {
    setText(problem, "");
    if (own.hidden) return create({ ...DEALT, pack, categories: source.value ? [source.value] : [] });
    if (!text.value.trim()) return setText(problem, t("friend.wordNeeded"));
    const read = await checkEntries(rowsAsJSON(rows()), language);
    setText(problem, describeSkips(read) || obstacle(read, rules.listWords));
    // The sender knows the words, and so looks on as a teacher does.
    if (!problem.textContent) return create({ ...listSettings(read), teacher: true, spell: false, openMarks: true });
  }

  openDialog(
    t("home.challenge"),
    h("p", {}, t("friend.how")),
    form(
      "stack",
      () => submit().catch((error) => setText(problem, explain(error))),
      field(factLine([t("friend.source"), foreignName(language)]), source),
      own,
      field(t("home.name"), name),
      problem,
      submitButton(t("friend.create")),
    ),
  );
}
