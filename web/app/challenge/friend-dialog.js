// Makes a challenge for friends, of the sender's own words or of a category.
/** @import { App } from "../router.js" */

import { describeSkips, listSettings, obstacle } from "../dialogs/list-preview.js";
import { explain, t } from "../i18n/i18n.js";
import { checkEntries, fetchCatalog } from "../net/api.js";
import rules from "../net/rules.json";
import { describeCategory } from "../parts/lobby/categories.js";
import { fromLine, rowsAsJSON } from "../state/list-formats.js";
import { prefer, preferences } from "../state/preferences.js";
import { field, form, setOptions, submitButton } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { h, setText } from "../ui/dom.js";
import { CHALLENGE } from "./entries.js";

const DEALT = { rounds: 5, clueAfter: 3 };

/** A line with a clue is one entry; any other may hold several, between commas. @param {string} line */
function entriesOf(line) {
  const entry = fromLine(line);
  return entry.clue ? [entry] : line.split(",").map((word) => ({ word }));
}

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
  const own = field(t("friend.words"), text);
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
    const read = await checkEntries(rowsAsJSON(text.value.split("\n").map(entriesOf)), language);
    setText(problem, describeSkips(read) || obstacle(read, rules.listWords));
    // The sender knows the words, and so looks on as a teacher does.
    if (!problem.textContent) return create({ ...listSettings(read), teacher: true });
  }

  openDialog(
    t("home.challenge"),
    h("p", {}, t("friend.how")),
    form(
      "stack",
      () => submit().catch((error) => setText(problem, explain(error))),
      field(t("friend.source"), source),
      own,
      field(t("home.name"), name),
      problem,
      submitButton(t("friend.create")),
    ),
  );
}
