/** @import { Player, Room } from "../net/protocol.js" */
import { competitors } from "../state/roles.js";

/** @typedef {Player & { score: number, hasLeft?: boolean }} Entrant */

/**
 * Everyone who has come to play, best first. Leaving erases no result, and being away is no news.
 * @param {Room} room
 * @returns {Entrant[]}
 */
export const entrants = (room) =>
  [
    ...competitors(room).map((player) => ({ ...player, connected: true, score: room.scores[player.id] ?? 0 })),
    ...(room.round?.departed ?? []).map((player) => ({ ...player, connected: true, hasLeft: true })),
  ].sort((a, b) => b.score - a.score);
