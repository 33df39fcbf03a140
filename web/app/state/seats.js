// The seats that this browser holds, newest first.
/** @import { Purpose } from "./purpose.js" */
import { randomToken, secrets } from "./secret.js";
import { carry, forgottenAt, load, save } from "./storage.js";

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

const MOST_SPARE_TOKENS = 100;
const DAY_MS = 24 * 60 * 60 * 1000;

/** Each kind has its own count, so that a month of daily words never pushes a teacher's room out. */
const KEPT = {
  game: { days: 7, most: 20 },
  daily: { days: 2, most: 20 },
  practice: { days: 7, most: 20 },
  challenge: { days: 120, most: 200 },
  group: { days: 120, most: 200 },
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
 * @param {SeatKey[]} here
 * @param {SeatKey[]} added Those for a room in which we already have a seat are left out.
 */
function withSpareTokens(here, added) {
  const held = new Set([...here, ...recentSeats()].map(({ room }) => room));
  return [...here, ...added.filter((key) => isSeatKey(key) && !held.has(key.room))].slice(0, MOST_SPARE_TOKENS);
}

/** @param {SeatKey} key */
const isSeatKey = (key) => typeof key?.room === "string" && typeof key.token === "string";

/** @param {Seat} seat */
const isSeat = (seat) =>
  isSeatKey(seat) &&
  Number.isFinite(seat.usedAt) &&
  Array.isArray(seat.muted) &&
  [seat.name, seat.title ?? "", seat.daily ?? ""].every((text) => typeof text === "string");

/** @param {SeatKey[]} added */
export const addSpareTokens = (added) => save("spareTokens", withSpareTokens(spareTokens(), added));

/** @param {string} room */
const spareTokensBesides = (room) => spareTokens().filter((spare) => spare.room !== room);

/** The tokens that no secret would give back, those of the rooms that last longest first. @returns {SeatKey[]} */
export function irreplaceableTokens() {
  const seats = recentSeats().filter((seat) => !seat.bySecret && !seat.quick && seat.purpose !== "daily");
  seats.sort((a, b) => Number(Boolean(b.hosting)) - Number(Boolean(a.hosting)));
  const lasting = seats.filter((seat) => keptAs(seat).days > KEPT.game.days);
  return [...lasting, ...spareTokens(), ...seats.filter((seat) => !lasting.includes(seat))];
}

/**
 * Where storage is blocked, the history entry carries the seat and the secrets through a reload.
 * @returns {{ seat?: Seat, secrets?: string[] }}
 */
export const heldInHistory = () => (history.state?.seat?.usedAt > forgottenAt() ? history.state : {});

/** The rooms of seats that were forgotten. Earlier entries of the history, which we cannot change, may still hold them. */
const forgottenRooms = new Set();

/** @param {string} room */
export function findSeat(room) {
  const inHistory = forgottenRooms.has(room) ? undefined : heldInHistory().seat;
  return [...recentSeats(), inHistory].find((seat) => seat?.room === room);
}

/** Call it on the room's own history entry. @param {Omit<Seat, "tab" | "usedAt">} details */
export function keepSeat(details) {
  const seat = { ...details, tab: thisTab, usedAt: Date.now() };
  const seats = [seat, ...seatsBesides(seat.room)];
  const surplus = seats.filter((other) => keptAs(other) === keptAs(seat)).slice(keptAs(seat).most);
  const kept = seats.filter((other) => !surplus.includes(other));
  if (!save("seats", kept)) history.replaceState({ ...history.state, seat, secrets: secrets() }, "");
  save("spareTokens", spareTokensBesides(seat.room));
}

/** @param {string} room */
export function forgetSeat(room) {
  forgottenRooms.add(room);
  save("seats", seatsBesides(room));
  // Where somebody's seat is set aside, the secret would give it to the next person. So they get a token of their own.
  const shared = loadRecent("leftSeats").some((seat) => seat.room === room);
  const next = shared ? [{ room, token: randomToken() }] : [];
  save("spareTokens", [...next, ...spareTokensBesides(room)].slice(0, MOST_SPARE_TOKENS));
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

/** @param {string} room */
export const isHeldByAnotherTab = (room) => (findSeat(room)?.tab ?? thisTab) !== thisTab;

/** @param {string} room */
const seatsBesides = (room) => recentSeats().filter((seat) => seat.room !== room);

// Of two seats in one room, this device keeps its own, unless the other is the owner's.
carry("seats", /** @type {Seat[]} */ ([]), (_, arriving) => {
  const seats = new Map(recentSeats().map((seat) => [seat.room, seat]));
  for (const seat of arriving.filter(isSeat)) {
    const own = seats.get(seat.room);
    if (!own || (seat.hosting && !own.hosting)) seats.set(seat.room, seat);
  }
  return [...seats.values()].sort((a, b) => b.usedAt - a.usedAt);
});
carry("spareTokens", /** @type {SeatKey[]} */ ([]), withSpareTokens);
