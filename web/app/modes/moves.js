// What the server's list of open moves means for this viewer, in the room's mode.
/** @import { Session } from "../state/session.js" */
import { isLastCall } from "../state/last-call.js";
import { may } from "../state/roles.js";
import { modeOf } from "./modes.js";

/** @param {Session} session */
export const letterMove = ({ room, you }) => (you ? (modeOf(room).letterMove ?? "guess") : "vote");

/** @param {Session} session */
export const mayPickLetter = (session) => session.room.phase === "playing" && may(session, letterMove(session));

/** Whether the room is waiting for us. Being free to buzz in is not that, until the last call. @param {Session} session */
export function isMyMove(session) {
  const { room, you } = session;
  if (!room.round || room.paused || room.phase === "over") return false;
  if (isLastCall(room)) return may(session, "solve");
  return (
    (you !== "" && room.round.turn === you) || (mayPickLetter(session) && !modeOf(room).hasMoved?.(session, room.round))
  );
}
