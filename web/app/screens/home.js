/** @import { Catalog } from "../net/protocol.js" */
/** @import { App } from "../router.js" */
import { challengeWays, todayCard } from "../challenge/home.js";
import { bestLanguage, languageOptions, t } from "../i18n/i18n.js";
import { fetchCatalog, fetchInfo } from "../net/api.js";
import { entryForm } from "../parts/home/entry-form.js";
import { masthead, preferencesButton } from "../parts/home/masthead.js";
import { openRooms, ownRooms } from "../parts/home/room-lists.js";
import { partyPack, partySettings } from "../state/party.js";
import { prefer, preferences } from "../state/preferences.js";
import { findSeat, readCode } from "../state/seats.js";
import { button, field, form, plainInput, setOptions, submitButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { attempt, onDemand } from "../ui/notices.js";

/** @param {Catalog} catalog */
const wordLanguage = ({ languages }) =>
  bestLanguage(
    languages.map(({ code }) => code),
    preferences.wordLanguage || preferences.language,
  );

/** The visitor's language and its party pack. A quick tap waits for the catalogue that names them. */
async function usualWords() {
  const catalog = await fetchCatalog();
  const language = wordLanguage(catalog);
  return { language, pack: partyPack(catalog, language) };
}

/** @param {App} app */
function otherWays(app) {
  /**
   * @param {string} picture
   * @param {string} label
   * @param {(words: Awaited<ReturnType<typeof usualWords>>) => unknown} open
   */
  const way = (picture, label, open) =>
    form("", () => attempt(usualWords().then(open)), h("button", {}, h("i", { "aria-hidden": true }, picture), label));
  return h(
    "div",
    { class: "other-ways" },
    ...challengeWays(app).map(({ picture, label, open }) => way(picture, label, open)),
    way("🍎", t("lobby.classroom"), (words) =>
      onDemand(import("../dialogs/classroom.js"), ({ openClassroom }) => openClassroom(app, words)),
    ),
  );
}

/** Opens the word list that a link has brought, once. @param {App} app */
function receiveList(app) {
  const { hash, pathname } = location;
  if (!hash.startsWith("#list=")) return;
  history.replaceState(null, "", pathname);
  onDemand(import("../dialogs/shared-list.js"), ({ openSharedList }) => attempt(openSharedList(app, hash)));
}

/**
 * @param {App} app
 * @param {AbortSignal} signal
 */
export function homeScreen(app, signal) {
  const [entry, today] = [entryForm(app), todayCard(app, usualWords)];
  const language = h("select");
  language.onchange = () => {
    prefer({ wordLanguage: language.value });
    today.update(language.value);
  };
  const code = plainInput({ class: "code-input", required: true, maxlength: 200, autocapitalize: "characters" });

  const create = async () => entry.enter({ type: "create", settings: await partySettings(language.value) });
  const quick = button(t("home.quick"), () => entry.enter({ type: "quick", language: language.value, party: true }));
  function join() {
    const room = readCode(code.value);
    if (findSeat(room)) app.go(`r/${room}`);
    else entry.enter({ type: "join", room });
  }

  attempt(
    Promise.all([fetchCatalog(), fetchInfo()]).then(([catalog, info]) => {
      setOptions(language, languageOptions(catalog.languages), wordLanguage(catalog));
      today.update(language.value);
      quick.hidden = !info.publicRooms;
    }),
  );
  // A phone keeps the page open overnight.
  document.addEventListener("visibilitychange", () => today.update(language.value), { signal });
  receiveList(app);

  const start = form(
    "stack",
    create,
    h("div", { class: "name-and-language" }, entry.element, field(t("home.wordsIn"), language)),
    h("div", { class: "row fill" }, submitButton(t("home.create")), quick),
  );
  const byCode = form("beside", join, field(t("home.code"), code), h("button", { class: "button" }, t("home.join")));
  const together = h("div", { class: "card" }, start, h("hr"), byCode);
  return h(
    "main",
    { class: "front home" },
    masthead(signal).element,
    h("div", { class: "stack" }, today.element, together, otherWays(app), ownRooms(signal), openRooms(signal)),
    preferencesButton(),
  );
}
