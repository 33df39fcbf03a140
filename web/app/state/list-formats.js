// A saved list as lines to edit, as a file and as a link.
/** @import { Entry } from "../net/protocol.js" */
/** @import { SavedList } from "./lists.js" */

export const LONGEST_NAME = 60;

/** @param {Entry} entry */
const lineOf = ({ word, clue }) => (clue ? `${word} - ${clue}` : word);

/** @param {Entry[]} words */
export const toLines = (words) => words.map(lineOf).join("\n");

/** @param {Entry[]} words */
export const byLine = (words) => new Map(words.map((entry) => [lineOf(entry), entry]));

/**
 * A line that was left alone keeps its entry, even if its word has a dash in it.
 * @param {string} line
 * @param {Map<string, Entry>} [before] From `byLine`.
 * @returns {Entry}
 */
export function fromLine(line, before) {
  const [, word, clue] = line.match(/^(.*?)(?:\t| [-–—] )(.*)$/) ?? [line, line];
  return before?.get(line) ?? { word, clue };
}

/**
 * Typed lines as JSON, which the server's reader takes without guessing. Each entry stays
 * on its line, so that a complaint names the right one.
 * @param {string} text
 * @param {(line: string) => Entry[]} entriesOf
 */
export function linesAsJSON(text, entriesOf) {
  const lines = text.split("\n").map((line) => entriesOf(line).filter(({ word, clue }) => word.trim() || clue));
  const json = lines.map((entries) => entries.map((entry) => `${JSON.stringify(entry)},`).join("")).join("\n");
  return new Blob(["[", json.trimEnd().slice(0, -1), "]"]);
}

/** Named columns leave the server's reader nothing to guess when the file comes back. @param {Entry[]} words */
export function toFile(words) {
  /** @param {string} text */
  const cell = (text) => (/["\t\n]|^#/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);
  const lines = words.map(({ word, clue = "" }) => `${cell(word)}\t${cell(clue)}\r\n`);
  return new Blob(["\uFEFFWord\tClue\r\n", ...lines], { type: "text/plain" });
}

/** The whole list, for the part of a link that browsers never send to a server. @param {SavedList} list */
export function toFragment({ name, language, words }) {
  const json = JSON.stringify([name, language, words.map(({ word, clue }) => (clue ? [word, clue] : word))]);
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
    return whole ? { name: name.slice(0, LONGEST_NAME), language, words } : undefined;
  } catch {
    return undefined;
  }
}
