import { preferences } from "../../state/preferences.js";

/** @param {string | undefined} cell */
const isLetter = (cell) => /[\p{L}_]/u.test(cell ?? "");

/**
 * The style sheet makes letters small, by their language's rules. But it sees one tile at a time, and so cannot
 * tell the Greek Σ that ends a word, which has a small form of its own.
 * @param {string[]} cells
 */
export const withFinalSigma = (cells) =>
  cells.map((cell, index) => {
    const isFinal = cell === "Σ" && isLetter(cells[index - 1]) && !isLetter(cells[index + 1]);
    return isFinal && preferences.smallLetters ? "ς" : cell;
  });
