// The report on one list, or on a room with a teacher, arranged by pupil and by word.
/** @import { ReportedAttempt, ReportedPlayer, ReportedRound } from "../net/protocol.js" */
/** @import { Session } from "../state/session.js" */
import { t } from "../i18n/i18n.js";
import { byName } from "./register.js";

/** @typedef {{ rounds: ReportedRound[], players: ReportedPlayer[] }} Report */

const SHOWN_HARDEST = 3;

/**
 * Those who have not started come first.
 * @param {Session} session
 * @param {number} [list] A class's.
 * @returns {Promise<Report>}
 */
export async function fetchReport(session, list) {
  const { rounds, players = [] } = /** @type {Report} */ (await session.send({ type: "report", list }));
  return { rounds, players: byName(players).sort((a, b) => Math.sign(a.words.length) - Math.sign(b.words.length)) };
}

/**
 * Undefined for a word that the pupil has not played.
 * @param {ReportedPlayer} pupil
 * @param {ReportedRound} round
 */
export const attemptAt = (pupil, round) => pupil.words.find(({ number }) => number === round.number);

/** A word that was skipped, or is still in hand, is not done. @param {ReportedAttempt[]} attempts */
export function totalOf(attempts) {
  const done = attempts.filter(({ outcome }) => outcome === "won" || outcome === "lost");
  return {
    done: done.length,
    right: done.filter(({ right }) => right).length,
    found: done.filter(({ outcome }) => outcome === "won").length,
    misses: done.reduce((sum, { missed }) => sum + missed.length, 0),
  };
}

/** As "freind ×9", the commonest first. Case makes no difference. @param {string[]} texts */
function commonest(texts) {
  /** @type {Map<string, { text: string, n: number }>} */
  const counts = new Map();
  for (const text of texts) {
    const { text: first = text, n = 0 } = counts.get(text.toLowerCase()) ?? {};
    counts.set(text.toLowerCase(), { text: first, n: n + 1 });
  }
  return [...counts.values()].sort((a, b) => b.n - a.n).map(({ text, n }) => t("report.times", { word: text, n }));
}

/** @param {Report} report */
export const byWord = ({ rounds, players }) =>
  rounds.map((round) => {
    const attempts = players.flatMap((pupil) => attemptAt(pupil, round) ?? []);
    return {
      ...round,
      ...totalOf(attempts),
      misspellings: commonest(attempts.flatMap(({ typed, spelled }) => (typed && !spelled ? typed : []))),
      answers: commonest(attempts.flatMap(({ answers = [] }) => answers)),
    };
  });

/** Those that the fewest got right and, of equals, that took the most wrong letters. @param {Report} report */
export const hardestWords = (report) =>
  byWord(report)
    .filter(({ done, found, misses, misspellings }) => found < done || misses + misspellings.length > 0)
    .sort((a, b) => a.right / a.done - b.right / b.done || b.misses / b.done - a.misses / a.done)
    .slice(0, SHOWN_HARDEST);

/** @param {ReportedAttempt} attempt */
export function describeVerdict({ outcome, right, typed }) {
  if (typed) return t(right ? "report.spelled" : "report.misspelled");
  return outcome === "won" && !right ? t("report.unspelled") : t(`report.${outcome}`);
}

/** What went wrong: the spelling, then the wrong answers, then the wrong letters. @param {ReportedAttempt} attempt */
export const slipsOf = ({ typed = "", spelled, answers = [], missed }) =>
  [spelled ? "" : typed, ...answers, missed.join(" ")].filter(Boolean);
