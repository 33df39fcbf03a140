// The home page's links to rooms: this browser's own, and the public ones.
/** @import { Listing } from "../../net/protocol.js" */
/** @import { Seat } from "../../state/seats.js" */

import { listingOf } from "../../challenge/home.js";
import { factLine, languageName, t, tIfKnown } from "../../i18n/i18n.js";
import { fetchOpenRooms, root } from "../../net/api.js";
import { onNewDay } from "../../state/calendar.js";
import { observe } from "../../state/glance.js";
import { myGroups } from "../../state/groups.js";
import { forgetSeat, recentSeats } from "../../state/seats.js";
import { button, icon } from "../../ui/controls.js";
import { h, keyedList, setText } from "../../ui/dom.js";
import { gameOf } from "../lobby/games.js";

const REFRESH_MS = 10_000;
const LISTED_ROOMS = 6;

/** @typedef {{ code: string, title: string, detail: string }} Link */

/** Hidden while there are no rooms. @param {string} title */
function roomList(title) {
  const list = h("ul", { class: "rooms" });
  const element = h("section", { hidden: true }, h("h2", {}, title), list);
  const showRooms = keyedList(
    list,
    (/** @type {Link} */ room) => room.code,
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

  /** @param {Link[]} rooms */
  function show(rooms) {
    element.hidden = rooms.length === 0;
    showRooms(rooms);
  }
  return { element, show };
}

/** @param {Listing} listing */
const describeListing = ({ code, host, mode, language, players, maxPlayers, party }) => ({
  code,
  title: t("home.roomOf", { name: host }),
  detail: [tIfKnown(`mode.${gameOf({ mode, buzz: party })}`), languageName(language), `${players}/${maxPlayers}`].join(
    " · ",
  ),
});

export function openRooms() {
  const { element, show } = roomList(t("home.openRooms"));
  return {
    element,
    update: (/** @type {Listing[]} */ rooms) => show(rooms.slice(0, LISTED_ROOMS).map(describeListing)),
  };
}

/**
 * Asks for the open public rooms now, and again for as long as the page shows.
 * @param {AbortSignal} signal
 * @param {(rooms: Listing[]) => void} listener
 */
export function followOpenRooms(signal, listener) {
  async function refresh() {
    if (!document.hidden) listener(await fetchOpenRooms().catch(() => []));
  }
  const refreshing = setInterval(refresh, REFRESH_MS);
  signal.addEventListener("abort", () => clearInterval(refreshing));
  refresh();
}

/** Two rooms may have one title, so a titled room shows its code too. @param {Seat} seat */
const describeSeat = ({ room, name, title }) => factLine([t("home.seatOf", { name }), title && room]);

export function ownGroups() {
  const { element, show } = roomList(t("home.groups"));
  show(
    myGroups().map(({ room, title, name }) => ({
      code: room,
      title: title || room,
      detail: t("home.seatOf", { name }),
    })),
  );
  return element;
}

/** @param {AbortSignal} signal */
export function ownRooms(signal) {
  const { element, show } = roomList(t("home.recentRooms"));
  /** What has happened in the rooms that have news, by their codes. @type {Map<string, string>} */
  const news = new Map();
  let limit = LISTED_ROOMS;
  const more = button(
    t("home.allRooms"),
    async () => {
      limit = Number.POSITIVE_INFINITY;
      update();
      element.querySelectorAll("a")[LISTED_ROOMS].focus();
      // There may be hundreds, so each of these gets one look, in turn.
      for (const seat of seats().slice(LISTED_ROOMS)) if (!signal.aborted) await gatherNews(seat, false);
    },
    "quiet",
  );
  const seats = () => recentSeats().filter((seat) => seat.purpose !== "group" && !listingOf(seat).hidden);

  /** @param {Seat} seat */
  const linkTo = (seat) => ({
    code: seat.room,
    title: listingOf(seat).title ?? (seat.title || seat.room),
    detail: news.get(seat.room) ?? listingOf(seat).detail ?? describeSeat(seat),
  });

  function update() {
    show(seats().slice(0, limit).map(linkTo));
    more.hidden = seats().length <= limit;
  }

  /**
   * @param {Seat} seat
   * @param {boolean} stays Whether to go on watching for more.
   */
  async function gatherNews(seat, stays) {
    const { describeNews, pass } = listingOf(seat);
    if (!describeNews) return;
    const gone = await observe({ room: seat.room, pass }, signal, (room) => {
      news.set(room.code, describeNews(room));
      update();
      return stays;
    });
    if (gone) forgetSeat(seat.room);
    update();
  }

  for (const seat of seats().slice(0, LISTED_ROOMS)) gatherNews(seat, true);
  onNewDay(signal, update);
  element.append(more);
  update();
  return element;
}
