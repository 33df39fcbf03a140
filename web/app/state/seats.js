// The seats that this browser holds, newest first.
/** @import { Purpose } from "./purpose.js" */
import { randomToken } from "./secret.js";
import { load, save } from "./storage.js";

/**
 * @typedef {object} Seat
 * @property {string} room
 * @property {string} name
 * @property {string} token
 * @property {boolean} quick
 * @property {string[]} muted
 * @property {string} tab
 * @property {number} usedAt
 * @property {string} [title]
 * @property {string} [daily]
 * @property {Purpose} [purpose]
 * @property {boolean} [hosting]
 * @property {boolean} [bySecret] The token follows from one of our secrets, so it can be found again.
 */

const DAY_MS = 24 * 60 * 60 * 1000;

/** Each kind has its own count, so that a month of daily words never pushes a teacher's room out. */
const KEPT = {
  game: { days: 7, most: 20 },
  daily: { days: 2, most: 20 },
  practice: { days: 7, most: 20 },
  challenge: { days: 120, most: 200 },
  class: { days: 120, most: 200 },
};

/** @param {Seat} seat */
const keptAs = (seat) => KEPT[seat?.purpose ?? "game"] ?? KEPT.game;

const thisTab = randomToken();

/**
 * A room's code as the server spells it, from one that was typed, or from a whole link. A messenger
 * may take the punctuation after a link for a part of it.
 * @param {string} text
 */
export const readCode = (text) => text.replace(/^.*\/r\/|[/?#].*$|%[0-9a-f]{2}|[\s\p{P}\p{S}]/giu, "").toUpperCase();

/** @param {"seats" | "leftSeats"} list */
const loadRecent = (list) =>
  load(list, /** @type {Seat[]} */ ([])).filter((seat) => seat?.usedAt > Date.now() - keptAs(seat).days * DAY_MS);

export const recentSeats = () => loadRecent("seats");

/** @typedef {Pick<Seat, "room" | "token">} SeatKey */

/** Seats of which only the token is left, as after a wipe. Each becomes a whole seat when its room is opened. */
export const spareTokens = () => load("spareTokens", /** @type {SeatKey[]} */ ([]));

/**
 * Where storage is blocked, the history entry carries the seat through a reload.
 * @param {string} room
 * @returns {Seat | undefined}
 */
export const findSeat = (room) => [...recentSeats(), history.state?.seat].find((seat) => seat?.room === room);

/** Call it on the room's own history entry. @param {Omit<Seat, "tab" | "usedAt">} details */
export function keepSeat(details) {
  const seat = { ...details, tab: thisTab, usedAt: Date.now() };
  const seats = [seat, ...seatsBesides(seat.room)];
  const surplus = seats.filter((other) => keptAs(other) === keptAs(seat)).slice(keptAs(seat).most);
  save(
    "seats",
    seats.filter((other) => !surplus.includes(other)),
  );
  history.replaceState({ ...history.state, seat }, "");
}

/** @param {string} room */
export function forgetSeat(room) {
  save("seats", seatsBesides(room));
  history.replaceState(null, "");
}

/** Frees the room's link for the next person at this device. The same name still gets this seat. @param {string} room */
export function setSeatAside(room) {
  const seat = findSeat(room);
  const others = loadRecent("leftSeats").filter(({ token }) => token !== seat?.token);
  if (seat) save("leftSeats", [seat, ...others].slice(0, keptAs(seat).most));
  forgetSeat(room);
}

/**
 * @param {unknown} room
 * @param {string} name
 */
export const findSeatSetAside = (room, name) =>
  loadRecent("leftSeats").find((seat) => seat.room === room && seat.name.toLowerCase() === name.toLowerCase());

/** @param {unknown} room */
export const hasSeatSetAside = (room) => loadRecent("leftSeats").some((seat) => seat.room === room);

/** @param {string} room */
export const isHeldByAnotherTab = (room) => (findSeat(room)?.tab ?? thisTab) !== thisTab;

/** @param {string} room */
const seatsBesides = (room) => recentSeats().filter((seat) => seat.room !== room);
