// Practice, by language: the words found in a row, and the most that there have ever been.
import { carry, load, save } from "../state/storage.js";

/**
 * @typedef {object} Practice
 * @property {number} run
 * @property {number} best
 * @property {number} [toBeat] The best as it was when this run began.
 * @property {string} [room]
 * @property {string} [current] The word in play.
 * @property {{ pack?: string, clueLanguage?: string }} [clues]
 */

const all = () => load("practice", /** @type {Record<string, Practice>} */ ({}));

/** @param {string} language @returns {Practice} */
export const practiceIn = (language) => all()[language] ?? { run: 0, best: 0 };

/**
 * @param {string} language
 * @param {Partial<Practice>} change
 */
export const keepPractice = (language, change) =>
  save("practice", { ...all(), [language]: { ...practiceIn(language), ...change } });

/**
 * Only the word in play counts, and only once, so neither a reload nor an old board changes the run.
 * @param {string} language
 * @param {string} word Tells this word from all others.
 * @param {boolean} found
 * @returns {boolean} Whether the run has just passed the best of all earlier ones.
 */
export function countWord(language, word, found) {
  const before = practiceIn(language);
  if (before.current !== word) return false;
  const run = found ? before.run + 1 : 0;
  const toBeat = before.run < before.best ? before.best : before.toBeat;
  keepPractice(language, { run, best: Math.max(run, before.best), toBeat, current: undefined });
  return run - 1 === toBeat;
}

// A run belongs to its room, so this device keeps its own. The best is the better of the two.
carry("practice", /** @type {Record<string, Practice>} */ ({}), (here, arriving) => {
  const merged = new Map(Object.entries(here));
  for (const [language, other] of Object.entries(arriving)) {
    if (!Number.isInteger(other?.run) || !Number.isInteger(other.best)) continue;
    const own = merged.get(language) ?? other;
    merged.set(language, { ...own, best: Math.max(own.best, other.best) });
  }
  return Object.fromEntries(merged);
});
