// The teacher's report, arranged by pupil and by word.
/** @import { ReportedPlayer, ReportedRound } from "../net/protocol.js" */
/** @import { Session } from "../state/session.js" */

/** @typedef {{ rounds: ReportedRound[], players: ReportedPlayer[] }} Report */
/** @typedef {ReportedRound & { tried: number, found: number, misses: number }} WordResult */

const SHOWN_HARDEST = 3;

/** With the pupils in the order of a register. @param {Session} session @returns {Promise<Report>} */
export async function fetchReport(session) {
  const { rounds, players = [] } = /** @type {Report} */ (await session.send({ type: "report" }));
  return { rounds, players: players.sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true })) };
}

/**
 * Undefined for a word that the pupil has not played.
 * @param {ReportedPlayer} pupil
 * @param {ReportedRound} round
 */
export const attemptAt = (pupil, round) => pupil.words.find(({ number }) => number === round.number);

/** A skipped word counts neither for nor against anyone. @param {ReportedPlayer["words"]} attempts */
export function totalOf(attempts) {
  const played = attempts.filter(({ outcome }) => outcome !== "skipped");
  return {
    tried: played.length,
    found: played.filter(({ outcome }) => outcome === "won").length,
    misses: played.reduce((sum, { missed }) => sum + missed.length, 0),
  };
}

/** @param {Report} report @returns {WordResult[]} */
export const byWord = ({ rounds, players }) =>
  rounds.map((round) => ({ ...round, ...totalOf(players.flatMap((pupil) => attemptAt(pupil, round) ?? [])) }));

/** Those that the fewest found and, of equals, that took the most wrong letters. @param {Report} report */
export const hardestWords = (report) =>
  byWord(report)
    .filter(({ tried, found, misses }) => found < tried || misses > 0)
    .sort((a, b) => a.found / a.tried - b.found / b.tried || b.misses / b.tried - a.misses / a.tried)
    .slice(0, SHOWN_HARDEST);
