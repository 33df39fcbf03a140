// People who know the word type all of it, the letters on the board too, and as their keyboard allows.
import { keyOf } from "./typing.js";

/**
 * How a letter is written where there is no key for it.
 * @type {Record<string, string | undefined>}
 */
const WRITTEN_OUT = { Ä: "AE", Ö: "OE", Ü: "UE", ẞ: "SS", Æ: "AE", Ø: "OE", Å: "AA", Œ: "OE", Þ: "TH", İ: "I" };

/**
 * Reads keys as the word from its start, or as much of it as has been typed.
 * @param {string[]} strokes
 * @param {{ mask: string[], used: string[] }} round
 * @param {string[]} keys
 * @param {string} language
 * @returns {Map<number, string> | undefined} The letters for the empty tiles, by index, if the keys can be so read.
 */
export function readWholeWord(strokes, { mask, used }, keys, language) {
  /** @param {string} letter */
  const keyFor = (letter) => keyOf(letter, keys, language) ?? letter;
  const unplayed = (language === "fr" ? [...keys, "Œ"] : keys).filter((letter) => !used.includes(keyFor(letter)));
  /** Where no reading goes on from. Without it, a long phrase could take exponential time. */
  const deadEnds = new Set();

  /**
   * @param {number} index Of a cell.
   * @param {string} rest What is left of the strokes.
   * @returns {[number, string][] | undefined}
   */
  function read(index, rest) {
    const cell = mask[index];
    if (!rest) return [];
    if (!cell || deadEnds.has(index + rest)) return undefined;
    const isEmpty = cell === "_";
    if (!isEmpty && !/\p{L}/u.test(cell)) return read(index + 1, rest);
    const ways = isEmpty
      ? [...unplayed.map((letter) => [letter, letter]), ...unplayed.map((letter) => [letter, WRITTEN_OUT[letter]])]
      : [WRITTEN_OUT[cell], keyFor(cell)].map((spelling) => [cell, spelling]);
    for (const [letter = "", spelling] of ways) {
      if (!spelling) continue;
      if (spelling !== rest && spelling.startsWith(rest)) return [];
      const later = rest.startsWith(spelling) && read(index + 1, rest.slice(spelling.length));
      if (later) return isEmpty ? [[index, letter], ...later] : later;
    }
    deadEnds.add(index + rest);
    return undefined;
  }

  const letters = read(0, strokes.join(""));
  return letters && new Map(letters);
}
