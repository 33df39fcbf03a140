// The word lists that this browser has used, newest first.
/** @import { Entry } from "../net/protocol.js" */
import { load, save } from "./storage.js";

/** @typedef {{ name: string, language: string, words: Entry[] }} SavedList */

const MOST_LISTS = 12;

export const savedLists = () => load("lists", /** @type {SavedList[]} */ ([]));

/** @param {string} name */
const listsBesides = (name) => savedLists().filter((list) => list.name !== name);

/**
 * Replaces any list of the same name.
 * @param {SavedList} list
 * @returns {boolean} Whether it will outlast the page.
 */
export const saveList = (list) => save("lists", [list, ...listsBesides(list.name)].slice(0, MOST_LISTS));

/** @param {string} name */
export const forgetList = (name) => save("lists", listsBesides(name));

/** A name like `wanted` that no saved list has. @param {string} wanted */
export function unusedName(wanted) {
  const taken = new Set(savedLists().map((list) => list.name));
  let name = wanted;
  for (let n = 2; taken.has(name); n++) name = `${wanted} ${n}`;
  return name;
}
