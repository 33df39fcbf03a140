/** @import { Catalog, Listing } from "../net/protocol.js" */
/** @import { App } from "../router.js" */
import { challengeWays, todayCard } from "../challenge/home.js";
import { bestLanguage, explain, languageOptions, t } from "../i18n/i18n.js";
import { fetchCatalog, fetchInfo } from "../net/api.js";
import { complaint } from "../parts/home/complaint.js";
import { entryForm } from "../parts/home/entry-form.js";
import { masthead, preferencesButton } from "../parts/home/masthead.js";
import { followOpenRooms, openRooms, ownGroups, ownRooms } from "../parts/home/room-lists.js";
import { onNewDay } from "../state/calendar.js";
import { partyPack, partySettings } from "../state/party.js";
import { prefer, preferences } from "../state/preferences.js";
import { findSeat, readCode } from "../state/seats.js";
import { button, field, form, plainInput, setOptions, submitButton } from "../ui/controls.js";
import { h, setText } from "../ui/dom.js";
import { attempt, onDemand } from "../ui/notices.js";

const RETRY_MS = 2000;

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

/**
 * One of the lesser choices.
 * @param {string} picture
 * @param {string} label
 * @param {(words: Awaited<ReturnType<typeof usualWords>>) => unknown} open
 */
const way = (picture, label, open) =>
  form("", () => attempt(usualWords().then(open)), h("button", {}, h("i", { "aria-hidden": true }, picture), label));

/** @param {App} app */
const otherWays = (app) => [
  ...challengeWays(app).map(({ picture, label, open }) => way(picture, label, open)),
  way("🍎", t("lobby.classroom"), (words) =>
    onDemand(import("../class/create.js"), ({ openClassroom }) => openClassroom(app, words)),
  ),
];

/**
 * A quick match in which nobody waits is a lonely one, so it stands out only when somebody does.
 * @param {() => unknown} enter
 */
function quickMatch(enter) {
  const prominent = button(t("home.quick"), enter, "quick-match");
  prominent.append(" ", h("small", {}, t("home.waiting")));
  const lesser = way("🎲", t("home.quick"), enter);
  prominent.hidden = true;
  /** @param {{ offered: boolean, awaited: boolean }} state */
  function update({ offered, awaited }) {
    prominent.hidden = !offered || !awaited;
    lesser.hidden = !offered || awaited;
  }
  return { prominent, lesser, update };
}

/** Offers the word list that a link has brought. @param {App} app */
function receiveList(app) {
  const { hash } = location;
  if (!hash.startsWith("#list=")) return;
  onDemand(import("../dialogs/shared-list.js"), ({ openSharedList }) => attempt(openSharedList(app, hash)));
}

/**
 * @param {App} app
 * @param {AbortSignal} signal
 */
export function homeScreen(app, signal) {
  const [entry, today] = [entryForm(app), todayCard(app, usualWords)];
  const language = h("select");
  const quick = quickMatch(() => entry.enter({ type: "quick", language: language.value, party: true }));
  const open = openRooms();
  const code = plainInput({ class: "code-input", required: true, maxlength: 200, autocapitalize: "characters" });
  const codeProblem = complaint(code, "code-problem");
  const trouble = h("p", { class: "problem", role: "status" });
  let hasPublicRooms = true;
  /** @type {Listing[]} */
  let listings = [];

  function update() {
    const awaiting = listings.filter((room) => room.quick && room.party && room.language === language.value);
    quick.update({ offered: hasPublicRooms, awaited: awaiting.length > 0 });
    open.update(listings.filter((room) => !awaiting.includes(room)));
    today.update(language.value);
  }

  const create = async () => entry.enter({ type: "create", settings: await partySettings(language.value) });
  function join() {
    const room = readCode(code.value);
    // With no name yet, the room's own page asks for one. A class has its names ready.
    if (findSeat(room) || !entry.hasName()) app.go(`r/${room}`);
    else entry.enter({ type: "join", room }, codeProblem);
  }

  language.onchange = () => {
    prefer({ wordLanguage: language.value, practiceLanguage: "" });
    update();
  };
  /** Keeps asking while the server is out of reach, and says so meanwhile. */
  async function fill() {
    try {
      const [catalog, info] = await Promise.all([fetchCatalog(), fetchInfo()]);
      setOptions(language, languageOptions(catalog.languages), wordLanguage(catalog));
      hasPublicRooms = info.publicRooms;
      setText(trouble, "");
      update();
    } catch (error) {
      setText(trouble, explain(error));
      setTimeout(() => signal.aborted || fill(), RETRY_MS);
    }
  }
  fill();
  followOpenRooms(signal, (rooms) => {
    listings = rooms;
    update();
  });
  onNewDay(signal, update);
  receiveList(app);

  const start = form(
    "stack",
    create,
    h("div", { class: "name-and-language" }, entry.element, field(t("home.wordsIn"), language)),
    submitButton(t("home.play")),
    quick.prominent,
  );
  const byCode = form("beside", join, field(t("home.code"), code), h("button", { class: "button" }, t("home.join")));
  return h(
    "main",
    { class: "front home" },
    masthead(signal).element,
    h(
      "div",
      { class: "stack" },
      trouble,
      h("div", { class: "card" }, start, h("hr"), h("div", {}, byCode, codeProblem.element)),
      today.element,
      ownGroups(),
      h("div", { class: "other-ways" }, ...otherWays(app), quick.lesser),
      ownRooms(signal),
      open.element,
    ),
    preferencesButton({ withPlayerTools: true }),
  );
}
