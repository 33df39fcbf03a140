// Finds the fewest slips that turn a word into what was typed.

/**
 * `typed` and `word` are the cells concerned: none of `typed` for a letter left out, two of each for a swap.
 * @typedef {{ kind: "same" | "swapped" | "changed" | "missing" | "extra", typed: string[], word: string[] }} Stretch
 */

/** How many cells of the typed text and of the word each kind takes. Of equally short ways, the earliest is chosen. */
const SPANS = /** @type {const} */ ([
  ["same", 1, 1],
  ["swapped", 2, 2],
  ["missing", 0, 1],
  ["extra", 1, 0],
  ["changed", 1, 1],
]);

/** @param {Stretch} stretch */
function isPossible({ kind, typed, word }) {
  if (kind === "same") return typed[0] === word[0];
  return kind !== "swapped" || (typed[0] === word[1] && typed[1] === word[0]);
}

/**
 * @param {string[]} typed
 * @param {string[]} word
 * @returns {Stretch[]}
 */
export function difference(typed, word) {
  /** The best way through the rest of both, by how many cells of each lie behind. @type {{ slips: number, rest: Stretch[] }[][]} */
  const best = Array.from({ length: typed.length + 1 }, () => []);
  best[typed.length][word.length] = { slips: 0, rest: [] };
  for (let i = typed.length; i >= 0; i--) {
    for (let j = word.length; j >= 0; j--) {
      for (const [kind, across, down] of SPANS) {
        const after = best[i + across]?.[j + down];
        const stretch = { kind, typed: typed.slice(i, i + across), word: word.slice(j, j + down) };
        if (!after || !isPossible(stretch)) continue;
        const slips = after.slips + (kind === "same" ? 0 : 1);
        if (!best[i][j] || slips < best[i][j].slips) best[i][j] = { slips, rest: [stretch, ...after.rest] };
      }
    }
  }
  return best[0][0].rest;
}
