// What the room means for one viewer. The server decides; this only chooses what to offer.
/** @import { Move, Room, RoomEvent } from "../net/protocol.js" */
/** @import { Session } from "./session.js" */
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

/** @param {Session} session */
export const isTeacher = (session) => isHost(session) && Boolean(session.room.settings.teacher);

/** All but a teacher. @param {Room} room */
export const competitors = ({ players, settings, host }) =>
  players.filter((player) => !(settings.teacher && player.id === host));

/** @param {Session} session */
export const myVote = ({ room, you }) => room.round?.votes?.find((tally) => tally.players.includes(you))?.letter;

/**
 * Whether the server would take this move from us now.
 * @param {Session} session
 * @param {Move} move
 */
export function may({ room, you }, move) {
  const { round, phase, paused, progress } = room;
  if (!you || !round) return false;
  if (round.moves) return Boolean(round.moves[move]?.includes(you) || progress?.[you]?.moves?.includes(move));
  // During an upgrade an older node may have written the round, with no moves. Then the turn decides.
  /** @type {Move[]} */
  const open = phase === "setting" ? ["setWord", "suggest"] : round.turn ? ["guess", "solve"] : ["vote"];
  return phase !== "over" && !paused && open.includes(move) && [you, ""].includes(round.turn);
}

/** Whether a letter from us would be taken now. @param {Session} session */
export function mayPickLetter(session) {
  const { room, you } = session;
  if (!you || room.phase !== "playing" || room.paused) return false;
  return room.round?.mode === "vote" ? !isTeacher(session) : room.round?.turn === you;
}

/** @param {Session} session */
export const mustSetWord = ({ room, you }) => you !== "" && room.phase === "setting" && room.round?.turn === you;

/** Whether the room is waiting for us. @param {Session} session */
export const isMyMove = (session) => mustSetWord(session) || (mayPickLetter(session) && !myVote(session));

/** @param {Room} [room] */
export const isGentle = (room) => preferences.gentle || Boolean(room?.settings.gentle);

/** @param {Room} [room] */
export const gameName = (room) => (isGentle(room) ? "Snowman" : "Hangman");

/**
 * Votes show as a tally, and muted players not at all.
 * @param {Session} session
 * @param {RoomEvent} event
 */
export const belongsInFeed = ({ muted }, { kind, player = "" }) =>
  kind !== "vote" && !(kind === "chat" && muted.has(player));
