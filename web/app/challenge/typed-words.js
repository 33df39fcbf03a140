// Reads the words that somebody has typed for a friend.
/** @import { Entry } from "../net/protocol.js" */
import { fromLine } from "../state/list-formats.js";

/**
 * Commas part the words of a line. Within a clue they are only commas, unless a word with a clue of its own follows.
 * @param {string} line
 */
export function entriesOf(line) {
  /** @type {Entry[]} */
  const entries = [];
  for (const piece of line.split(",")) {
    const [entry, last] = [fromLine(piece), entries.at(-1)];
    if (last?.clue && !entry.clue) last.clue += `,${piece}`;
    else entries.push({ ...entry, word: entry.word.trim() });
  }
  return entries;
}
