// Breaks a word or phrase into rows of tiles that are as large as a box allows.

const ROW_HEIGHT = 1.3; // in tile widths, as in the style sheet
const LEGIBLE = 19; // pixels; only below this is a word split across rows

/** @typedef {{ start: number, end: number, split: boolean }} Row The cells from start up to end. */

/** A word's cells. Only a combining mark or Persian's non-joiner shares one. @param {string} word */
export const cellsOf = (word) => word.match(/\P{M}[\p{M}\u200c]*/gu) ?? [];

/**
 * @param {string[]} cells
 * @param {number} columns
 * @returns {Row[]}
 */
function wrap(cells, columns) {
  const rows = [];
  for (let start = 0; start < cells.length; ) {
    const limit = start + columns;
    const space = limit >= cells.length ? cells.length : cells.lastIndexOf(" ", limit);
    const split = space <= start;
    rows.push({ start, end: split ? limit : space, split });
    start = split ? limit : space + 1;
  }
  return rows;
}

/**
 * @param {string[]} cells
 * @param {{ width: number, height: number, largest: number }} box
 * @returns {{ rows: Row[], size: number }}
 */
export function layOut(cells, { width, height, largest }) {
  let best = { rows: wrap(cells, cells.length), size: 0, merit: 0 };
  for (let columns = cells.length; columns > 0; columns--) {
    const rows = wrap(cells, columns);
    const split = rows.some((row) => row.split);
    const widest = Math.max(...rows.map((row) => row.end - row.start)) + (split ? 1 : 0); // room for the mark
    const size = Math.min(largest, width / widest, height / rows.length / ROW_HEIGHT);
    const merit = split ? Math.min(size, LEGIBLE) - rows.length / 10 - widest / 1000 : size;
    if (merit > best.merit) best = { rows, size, merit };
  }
  return best;
}
