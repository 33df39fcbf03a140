// Reads a saved list back from its edited lines. What was typed goes to the server's reader, as a paste does.
// What was left alone does not, since the reader could guess otherwise about it than it did the first time.
/** @import { Entry, ReadingOptions, WordList } from "../net/protocol.js" */
/** @import { SavedList } from "./lists.js" */
import { lineOf } from "./list-formats.js";

/** @typedef {{ text: string, category?: string, isTyped: boolean, entries: Entry[] }} Line */

/** @param {string} text */
const bareLetters = (text) => text.normalize("NFD").toLowerCase().replace(/\P{L}/gu, "");

/**
 * @param {string} text
 * @param {Entry[]} before
 * @returns {Line[]}
 */
function sortLines(text, before) {
  const saved = new Map(before.map((entry) => [lineOf(entry), entry]));
  let category = "";
  return text.split("\n").map((line) => {
    const heading = line.match(/^##(?: |$)(.*)/);
    if (heading) category = heading[1].trim();
    const entry = saved.get(line.trim());
    const isTyped = !heading && !entry && line.trim() !== "";
    return { text: line, category: category || undefined, isTyped, entries: entry ? [entry] : [] };
  });
}

/**
 * The reader keeps the words' order, but does not say which line each is from.
 * @param {Entry[]} words
 * @param {Line[]} typed
 */
function giveToLines(words, typed) {
  const letters = typed.map(({ text }) => bareLetters(text));
  let next = 0;
  for (const entry of words) {
    const wanted = bareLetters(entry.word);
    const found = letters.findIndex((line, index) => index >= next && line.includes(wanted));
    const at = found >= 0 ? found : Math.min(next, typed.length - 1);
    typed[at].entries.push(entry);
    next = at + 1;
  }
}

/**
 * A word that is typed again keeps its place and its other forms, and takes the new clue.
 * @param {Line[]} lines
 * @param {Entry[]} before
 */
function joinLines(lines, before) {
  const otherForms = new Map(before.map(({ word, also }) => [word, also]));
  /** @type {Map<string, Entry>} */
  const words = new Map();
  for (const { entries, category, isTyped } of lines) {
    for (const { word, clue, also = otherForms.get(word) } of entries) {
      const earlier = words.get(word);
      const newClue = isTyped ? (clue ?? earlier?.clue) : (earlier?.clue ?? clue);
      words.set(word, { word, clue: newClue, category: earlier ? earlier.category : category, also });
    }
  }
  return [...words.values()];
}

/**
 * @param {string} text
 * @param {SavedList} list
 * @param {(file: Blob, options: ReadingOptions) => Promise<WordList>} read
 * @returns {Promise<WordList>}
 */
export async function readEdits(text, { language, words: before }, read) {
  const lines = sortLines(text, before);
  const typed = lines.filter(({ isTyped }) => isTyped);
  /** @type {WordList} */
  let answer = { language, words: [], skipped: [], notices: [] };
  if (typed.length > 0) {
    // Empty lines stand in for the others, so that a complaint names the right one. The first is no title.
    const file = new Blob([lines.map((line) => (line.isTyped ? line.text : "")).join("\n")]);
    answer = await read(file, { language, separator: "dash", keep: lines.indexOf(typed[0]) + 1 });
    giveToLines(answer.words, typed);
  }
  // How the lines were parted is the box's own rule here, and no guess to warn of.
  const notices = answer.notices.filter(({ code }) => !["phrases", "short_clues", "clues"].includes(code));
  return { ...answer, notices, words: joinLines(lines, before) };
}
