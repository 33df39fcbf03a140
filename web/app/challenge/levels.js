// Practice gets harder as the run grows. A fixed opening lays a long word bare, but spends a short one's chances.

/** A `length` of 0 is any. */
export const LEVELS = [
  { from: 0, length: 0, chances: 6 },
  { from: 3, length: 7, chances: 6 },
  { from: 6, length: 6, chances: 5 },
  { from: 10, length: 5, chances: 4 },
  { from: 15, length: 5, chances: 3 },
];

/** From 1. @param {number} run */
export const levelAt = (run) => LEVELS.filter(({ from }) => from <= run).length;

/**
 * A translation is the question itself, so it shows at once, and a learner keeps every word of the pack.
 * @param {number} run
 * @param {boolean} translated
 */
export function difficultyAt(run, translated) {
  const { length, chances } = LEVELS[levelAt(run) - 1];
  return translated ? { length: 0, chances, clueAfter: 0 } : { length, chances, clueAfter: Math.min(3, chances - 1) };
}
