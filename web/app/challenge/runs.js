// Practice, by language: the words found in a row, and the most that there have ever been.
import { carry, load, save } from "../state/storage.js";

/** @typedef {{ room?: string, run: number, best: number, counted?: string, clues?: { pack?: string, clueLanguage?: string } }} Practice */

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
 * @param {string} language
 * @param {string} word Tells this word from all others, so that a reload does not count it again.
 * @param {boolean} found
 * @returns {boolean} Whether it beat an earlier best.
 */
export function countWord(language, word, found) {
  const before = practiceIn(language);
  if (before.counted === word) return false;
  const run = found ? before.run + 1 : 0;
  keepPractice(language, { run, best: Math.max(run, before.best), counted: word });
  return before.best > 0 && run > before.best;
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
