// The seconds after the first right answer, in which everyone else may still solve.
/** @import { Room } from "../net/protocol.js" */
import rules from "../net/rules.json";

export const LAST_CALL_SECONDS = rules.lastCallSeconds;

/** @param {Room} room */
export const isLastCall = ({ phase, round }) => phase === "playing" && Boolean(round?.lastCall);

/** What the next right answer scores. @param {Room} room */
export function nextPrize({ round }) {
  const { solvers, finale } = rules.points;
  const place = Math.min(round?.solvers?.length ?? 0, solvers.length - 1);
  return solvers[place] * (round?.double ? finale : 1);
}

/**
 * Their place among those who have the word, from 1.
 * @param {Room} room
 * @param {string} id
 */
export function solverPlace({ round }, id) {
  const index = round?.solvers?.indexOf(id) ?? -1;
  return index < 0 ? undefined : index + 1;
}
