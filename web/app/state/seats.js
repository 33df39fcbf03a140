// The seats that this browser holds, newest first.
import { load, save } from "./storage.js";

/** @typedef {{ room: string, name: string, token: string, quick: boolean, muted: string[], tab: string, usedAt: number }} Seat */

const MOST_SEATS = 20;
const ROOM_LIFETIME_MS = 7 * 24 * 60 * 60 * 1000;

export const randomToken = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");

const thisTab = randomToken();

/**
 * A room's code as the server spells it, from one that was typed, or from a whole link. A messenger
 * may take the punctuation after a link for a part of it.
 * @param {string} text
 */
export const readCode = (text) => text.replace(/^.*\/r\/|[/?#].*$|%[0-9a-f]{2}|[\s\p{P}\p{S}]/giu, "").toUpperCase();

export const recentSeats = () =>
  load("seats", /** @type {Seat[]} */ ([])).filter((seat) => seat?.usedAt > Date.now() - ROOM_LIFETIME_MS);

/**
 * Where storage is blocked, the history entry carries the seat through a reload.
 * @param {string} room
 * @returns {Seat | undefined}
 */
export const findSeat = (room) => [...recentSeats(), history.state?.seat].find((seat) => seat?.room === room);

/** Call it on the room's own history entry. @param {Omit<Seat, "tab" | "usedAt">} details */
export function keepSeat(details) {
  const seat = { ...details, tab: thisTab, usedAt: Date.now() };
  save("seats", [seat, ...seatsBesides(seat.room)].slice(0, MOST_SEATS));
  history.replaceState({ ...history.state, seat }, "");
}

/** @param {string} room */
export function forgetSeat(room) {
  save("seats", seatsBesides(room));
  history.replaceState(null, "");
}

/** @param {string} room */
export const isHeldByAnotherTab = (room) => (findSeat(room)?.tab ?? thisTab) !== thisTab;

/** @param {string} room */
const seatsBesides = (room) => recentSeats().filter((seat) => seat.room !== room);
