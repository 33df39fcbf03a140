// A command waits in the outbox while the connection is down, and the game may go on meanwhile. Those that
// would then do something that their sender never saw carry the round and the turn, and the server refuses them.
/** @import { Command, Room } from "../net/protocol.js" */

const MOVES = ["guess", "solve", "vote", "setWord", "spell", "next", "typing", "giveUp", "skipTurn"];

/** What cannot be taken back does not wait at all: it would happen unseen, long after its dialog was closed. */
const FINAL = ["leave", "deleteRoom", "kick", "makeHost", "removeWatchers", "dropList", "newPictures"];

/** @param {Command} command */
export const mayWait = ({ type }) => !FINAL.includes(type);

/** Every other command means the same whenever it arrives, such as a chat line, a new name or a lock. */
const LAPSING = [
  ...MOVES,
  ...["start", "finish", "pause", "unpause", "skipWord", "configure", "setTeam", "addBot", "askRematch"],
];

/**
 * A buzz, or a move on one's own board, is good in any turn.
 * @param {Command} command
 * @param {Room} room
 * @param {string} you
 */
function belongsToTurn({ type }, { round, settings }, you) {
  if (type === "guess" || (type === "solve" && !settings.buzz)) return round?.turn === you;
  return ["vote", "setWord", "skipTurn"].includes(type);
}

/**
 * Adds the round and the turn that are on screen, if the command is meant for them alone.
 * @param {Command} command
 * @param {Room} room
 * @param {string} you
 * @returns {Command}
 */
export function tiedToNow(command, room, you) {
  if (!LAPSING.includes(command.type)) return command;
  const turnNumber = belongsToTurn(command, room, you) ? room.round?.turnNumber : undefined;
  return { round: room.round?.number ?? 0, turnNumber, ...command };
}

/**
 * "That round is over" explains a late move, but not a late start or change of settings.
 * @param {import("../net/api.js").Refusal} refusal
 * @param {Command} command
 */
export function nameLapse(refusal, { type }) {
  if (refusal.code === "stale_round" && !MOVES.includes(type)) refusal.reason = "lapsed";
  return refusal;
}
