// A saved list as lines to edit, as a file and as a link.
/** @import { Entry } from "../net/protocol.js" */
/** @import { SavedList } from "./lists.js" */

export const LONGEST_NAME = 60;

/** @param {Entry} entry */
export const lineOf = ({ word, clue }) => (clue ? `${word} - ${clue}` : word);

/** A line such as "## Animals" names the category of those beneath it, as in a pack. @param {Entry[]} words */
export const toLines = (words) =>
  words
    .flatMap((entry, index) => {
      const { category = "" } = entry;
      return category === (words[index - 1]?.category ?? "") ? lineOf(entry) : [`## ${category}`, lineOf(entry)];
    })
    .join("\n");

/** @param {string} line @returns {Entry} */
export function fromLine(line) {
  const [, word, clue] = line.match(/^(.*?)(?:\t| [-–—] )(.*)$/) ?? [line, line];
  return { word, clue };
}

/**
 * Entries as JSON, which the server's reader takes without guessing. Each row stays
 * on its line, so that a complaint names the right one.
 * @param {Entry[][]} rows
 */
export function rowsAsJSON(rows) {
  const lines = rows.map((entries) => entries.filter(({ word, clue }) => word.trim() || clue));
  const json = lines.map((entries) => entries.map((entry) => `${JSON.stringify(entry)},`).join("")).join("\n");
  return new Blob(["[", json.trimEnd().slice(0, -1), "]"]);
}

/** Named columns leave the server's reader nothing to guess when the file comes back. @param {Entry[]} words */
export function toFile(words) {
  const width = words.some((entry) => entry.also) ? 4 : words.some((entry) => entry.category) ? 3 : 2;
  /** @param {string} text */
  const cell = (text) => (/["\t\n]|^#/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);
  /** @param {string[]} cells */
  const line = (cells) => `${cells.slice(0, width).map(cell).join("\t")}\r\n`;
  const lines = words.map(({ word, clue = "", category = "", also = [] }) =>
    line([word, clue, category, also.join(" / ")]),
  );
  return new Blob(["\uFEFF", line(["Word", "Clue", "Category", "Also"]), ...lines], { type: "text/plain" });
}

/** An entry in as few characters as will hold it, since a link has little room. @param {Entry} entry */
function compact({ word, clue = "", category = "", also = [] }) {
  if (category || also.length > 0) return [word, clue, category, ...also];
  return clue ? [word, clue] : word;
}

/** Undoes `compact`. @param {unknown} item */
function expand(item) {
  const [word, clue, category, ...also] = Array.isArray(item) ? item : [item];
  return { word, clue, category, also };
}

/** The whole list, for the part of a link that browsers never send to a server. @param {SavedList} list */
export function toFragment({ name, language, words }) {
  const json = JSON.stringify([name, language, words.map(compact)]);
  const bytes = Array.from(new TextEncoder().encode(json), (byte) => String.fromCharCode(byte)).join("");
  return `#list=${btoa(bytes).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/**
 * Undefined for a link that was cut short or changed. Its words are unchecked: give them to the server's reader.
 * @param {string} fragment
 * @returns {{ name: string, language: string, words: unknown[] } | undefined}
 */
export function fromFragment(fragment) {
  try {
    const encoded = fragment.match(/^#list=([\w-]*)/)?.[1] ?? "";
    const bytes = Uint8Array.from(atob(encoded.replaceAll("-", "+").replaceAll("_", "/")), (c) => c.charCodeAt(0));
    const [name, language, words] = JSON.parse(new TextDecoder().decode(bytes));
    const whole = typeof name === "string" && typeof language === "string" && Array.isArray(words);
    return whole ? { name: name.slice(0, LONGEST_NAME), language, words: words.map(expand) } : undefined;
  } catch {
    return undefined;
  }
}
