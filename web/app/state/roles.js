// What the room means for one viewer. The server decides; this only chooses what to offer.
/** @import { Move, Room } from "../net/protocol.js" */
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
export const nameOf = (room, id) =>
  (findPlayer(room, id) ?? room.members?.find((member) => member.id === id))?.name ?? "…";

/** @param {Session} session */
export const isHost = ({ room, you }) => you !== "" && room.host === you;

/** Whether we may pause and skip. The host of a quick match can only start it. @param {Session} session */
export const runsGame = (session) => isHost(session) && !session.room.quick;

/** Only the owner may change the room, or who is in it. @param {Session} session */
export const isOwner = ({ room, you }) => you !== "" && room.owner === you;

/** A host who is not the owner runs the game while the owner is away. @param {Session} session */
export const standsIn = (session) => runsGame(session) && !isOwner(session);

/** @param {Room} room */
export const isInRound = ({ phase }) => phase === "playing" || phase === "setting";

/**
 * The last round is still there when the words have changed since its podium, or a group's game has been cleared.
 * @param {Room} room
 */
export const isInLobby = ({ round, phase, match, members }) =>
  !round || (phase === "over" && Boolean(match.newWords || (members && match.fresh)));

/** Whether there is a round to stop, or one that would start by itself. @param {Room} room */
export const mayPause = (room) => isInRound(room) || room.settings.public || room.startsAt > 0 || room.paused;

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
  const { round, progress } = room;
  if (!round) return false;
  if (!you) return move === "vote" && isCrowdsTurn(room) && round.deadline !== 0 && !session.isDisplay;
  return Boolean(round.moves[move]?.includes(you) || progress?.[you]?.moves?.includes(move));
}

/** Whether the word in play is our own, so that we sit it out. @param {Session} session */
export const isWriter = (session) => Boolean(session.room.round?.written) && may(session, "peek");

/** @param {Room} [room] */
export const isGentle = (room) => preferences.gentle || Boolean(room?.settings.gentle);

/** @param {Room} [room] */
export const gameName = (room) => (isGentle(room) ? "Snowman" : "Hangman");
