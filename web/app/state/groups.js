// The groups of friends that this browser belongs to.
/** @import { Seat } from "./seats.js" */
/** @import { Session } from "./session.js" */
import { purposeOf } from "./purpose.js";
import { findPlayer } from "./roles.js";
import { recentSeats } from "./seats.js";
import { secrets } from "./secret.js";

/** The one that was opened last comes first. */
export const myGroups = () => recentSeats().filter((seat) => seat.purpose === "group");

/** @param {Session} session */
export const isGroupMember = ({ room, you }) => you !== "" && purposeOf(room.settings) === "group";

/** Whether we are in a group, but not in its live game. @param {Session} session */
export const restsInGroup = (session) => isGroupMember(session) && !findPlayer(session.room, session.you);

/** @param {Session} session */
export const isInMatch = ({ room }) => Boolean(room.round) && !room.match.fresh && !room.match.over;

/** A group's link opens on its own screen, unless a match is waiting for us. @param {Session} session */
export function restOnArrival(session) {
  if (!isGroupMember(session) || restsInGroup(session) || isInMatch(session)) return;
  session.send({ type: "rest" }).catch(() => {}); // then the game shows, with its own way back
}

/**
 * Has the server copy our result of a day into a group. That fails quietly, since opening the group tries again.
 * @param {Session} session Any will do.
 * @param {Seat} group
 * @param {{ date: string, language: string }} day
 * @returns {Promise<boolean>} Whether the group has it now.
 */
export async function shareDay(session, { room, token }, { date, language }) {
  // The word may have been played on a device that was merged with this one since.
  for (const secret of secrets()) {
    const result = await session.send({ type: "shareDay", secret, date, language, room, token }).catch(() => ({}));
    if (/** @type {{ shared?: boolean }} */ (result).shared) return true;
  }
  return false;
}
