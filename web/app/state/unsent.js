// What a player has written in a room's chat and the server has yet to take. It outlasts the page.
import { findSeat } from "./seats.js";
import { load, save } from "./storage.js";

/**
 * @typedef {{ text: string, at: number, id?: number }} Line `id` is its command's, while that has no answer.
 * @typedef {{ room: string, player: string, lines: Line[], draft: string }} Unsent
 */

const stored = () => load("unsent", /** @type {Unsent[]} */ ([]));

/**
 * @param {string} room
 * @param {string} player
 */
export const findUnsent = (room, player) => stored().find((unsent) => unsent.room === room && unsent.player === player);

/** Also drops what was written in seats that are gone. @param {Unsent} unsent */
export function keepUnsent(unsent) {
  const others = stored().filter(({ room }) => room !== unsent.room && findSeat(room));
  save("unsent", unsent.draft || unsent.lines.length > 0 ? [unsent, ...others] : others);
}
