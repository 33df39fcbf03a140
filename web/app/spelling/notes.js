// What a reload must not undo: that a word is covered, and that a missed one has been spelled right since.
// A note names no pupil, and soon expires.
import { load, save } from "../state/storage.js";

function liveNotes() {
  const notes = load("spelling", /** @type {Record<string, number>} */ ({}));
  return Object.fromEntries(Object.entries(notes).filter(([, expires]) => expires > Date.now()));
}

/** @param {string} key */
export const hasNote = (key) => key in liveNotes();

/**
 * @param {string} key
 * @param {number} lifeMs 0 drops the note.
 */
export const takeNote = (key, lifeMs) => save("spelling", { ...liveNotes(), [key]: Date.now() + lifeMs });
