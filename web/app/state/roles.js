// What the room means for one viewer. The server decides; this only chooses what to offer.
/** @import { Command, Move, Room } from "../net/protocol.js" */
/** @import { Session } from "./session.js" */
import { isCrowdsTurn } from "./audience.js";
import { preferences } from "./preferences.js";

/**
 * @param {Room} room
 * @param {string | undefined} id
 */
export const findPlayer = (room, id) => room.players.find((player) => player.id === id);

/**
 * @param {Room} room
 * @param {string | undefined} id
 */
export const nameOf = (room, id) => findPlayer(room, id)?.name ?? "…";

/** @param {Session} session */
export const isHost = ({ room, you }) => you !== "" && room.host === you;

/** The host of a quick match can only start it. @param {Session} session */
export const hasHostPowers = (session) => isHost(session) && !session.room.quick;

/**
 * @param {Room} room
 * @param {string} id
 */
export const leadsClass = ({ settings, host }, id) => Boolean(settings.teacher) && id !== "" && id === host;

/** @param {Session} session */
export const isTeacher = ({ room, you }) => leadsClass(room, you);

/** All but a teacher. @param {Room} room */
export const competitors = (room) => room.players.filter((player) => !leadsClass(room, player.id));

/**
 * Whether the server would take this move from us now.
 * @param {Session} session
 * @param {Move} move
 */
export function may(session, move) {
  const { room, you } = session;
  const { round, phase, paused, progress } = room;
  if (!round) return false;
  if (!you) return move === "vote" && isCrowdsTurn(room) && round.deadline !== 0 && !session.isDisplay;
  if (round.moves) return Boolean(round.moves[move]?.includes(you) || progress?.[you]?.moves?.includes(move));
  // During an upgrade an older node may have written the round, with no moves. Then the turn decides.
  /** @type {Move[]} */
  const open = phase === "setting" ? ["setWord", "suggest"] : round.turn ? ["guess", "solve"] : ["vote"];
  return phase !== "over" && !paused && !isTeacher(session) && open.includes(move) && [you, ""].includes(round.turn);
}

/**
 * Whether a command is meant for the present turn alone. A buzz, or a move on one's own board, is good at any time.
 * @param {Session} session
 * @param {Command} command
 */
function belongsToTurn({ room, you }, { type }) {
  if (type === "guess" || (type === "solve" && !room.settings.buzz)) return room.round?.turn === you;
  return ["vote", "setWord", "skipTurn"].includes(type);
}

/**
 * Ties a command to the round and the turn on screen, so that it lapses if it arrives after them.
 * @param {Session} session
 * @param {Command} command
 */
export function sendMove(session, command) {
  const { round } = session.room;
  const turnNumber = belongsToTurn(session, command) ? round?.turnNumber : undefined;
  return session.send({ round: round?.number, turnNumber, ...command });
}

/** @param {Room} [room] */
export const isGentle = (room) => preferences.gentle || Boolean(room?.settings.gentle);

/** @param {Room} [room] */
export const gameName = (room) => (isGentle(room) ? "Snowman" : "Hangman");
