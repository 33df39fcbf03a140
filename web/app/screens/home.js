/** @import { Listing } from "../net/protocol.js" */
/** @import { App } from "../router.js" */
import { bestLanguage, languageName, t, tIfKnown } from "../i18n/i18n.js";
import { fetchCatalog, fetchInfo, fetchOpenRooms, root } from "../net/api.js";
import { entryForm } from "../parts/entry-form.js";
import { masthead, preferencesButton } from "../parts/masthead.js";
import { prefer, preferences } from "../state/preferences.js";
import { findSeat, readCode, recentSeats } from "../state/seats.js";
import { button, field, form, icon, plainInput, setOptions, submitButton } from "../ui/controls.js";
import { h, keyedList, setText } from "../ui/dom.js";
import { attempt } from "../ui/notices.js";

const REFRESH_MS = 10_000;
const LISTED_ROOMS = 6;

/** Links to rooms, hidden while there are none. @param {string} title */
function roomList(title) {
  const list = h("ul", { class: "rooms" });
  const element = h("section", { hidden: true }, h("h2", {}, title), list);
  const showRooms = keyedList(
    list,
    (/** @type {{ code: string, title: string, detail: string }} */ room) => room.code,
    ({ code }) => {
      const [name, detail] = [h("b"), h("small")];
      const link = h("a", { href: new URL(`r/${code}`, root).href }, h("span", {}, name, " ", detail), icon("send"));
      return {
        element: h("li", {}, link),
        update(room) {
          setText(name, room.title);
          setText(detail, room.detail);
        },
      };
    },
  );

  /** @param {{ code: string, title: string, detail: string }[]} rooms */
  function show(rooms) {
    element.hidden = rooms.length === 0;
    showRooms(rooms.slice(0, LISTED_ROOMS));
  }
  return { element, show };
}

/** @param {Listing} listing */
const describeListing = ({ code, host, mode, language, players, maxPlayers }) => ({
  code,
  title: t("home.roomOf", { name: host }),
  detail: [tIfKnown(`mode.${mode}`), languageName(language), `${players}/${maxPlayers}`].join(" · "),
});

/** @param {AbortSignal} signal */
function openRooms(signal) {
  const { element, show } = roomList(t("home.openRooms"));
  const refresh = async () => document.hidden || show((await fetchOpenRooms().catch(() => [])).map(describeListing));
  const refreshing = setInterval(refresh, REFRESH_MS);
  signal.addEventListener("abort", () => clearInterval(refreshing));
  refresh();
  return element;
}

function recentRooms() {
  const { element, show } = roomList(t("home.recentRooms"));
  show(recentSeats().map(({ room, name }) => ({ code: room, title: room, detail: t("home.seatOf", { name }) })));
  return element;
}

/**
 * @param {App} app
 * @param {AbortSignal} signal
 */
export function homeScreen(app, signal) {
  const entry = entryForm(app);
  const language = h("select");
  language.onchange = () => prefer({ wordLanguage: language.value });
  const code = plainInput({ class: "code-input", required: true, maxlength: 200, autocapitalize: "characters" });

  const create = () => entry.enter({ type: "create", settings: { language: language.value || undefined } });
  const quick = button(t("home.quick"), () => entry.enter({ type: "quick", language: language.value }));
  function join() {
    const room = readCode(code.value);
    if (findSeat(room)) app.go(`r/${room}`);
    else entry.enter({ type: "join", room });
  }

  attempt(
    Promise.all([fetchCatalog(), fetchInfo()]).then(([{ languages }, info]) => {
      const codes = languages.map((offered) => offered.code);
      const chosen = bestLanguage(codes, preferences.wordLanguage || preferences.language);
      setOptions(
        language,
        languages.map((offered) => [offered.code, offered.name]),
        chosen,
      );
      quick.hidden = !info.publicRooms;
    }),
  );

  const start = form(
    "stack",
    create,
    h("div", { class: "name-and-language" }, entry.element, field(t("home.wordsIn"), language)),
    h("div", { class: "row fill" }, submitButton(t("home.create")), quick),
  );
  const byCode = form("beside", join, field(t("home.code"), code), h("button", { class: "button" }, t("home.join")));
  return h(
    "main",
    { class: "front" },
    masthead(signal).element,
    h("div", { class: "stack" }, h("div", { class: "card" }, start, h("hr"), byCode), recentRooms(), openRooms(signal)),
    preferencesButton(),
  );
}
