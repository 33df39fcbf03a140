// The word lists that this browser has saved, newest first.
/** @import { Entry } from "../net/protocol.js" */
import { load, save } from "./storage.js";

/** @typedef {{ name: string, language: string, words: Entry[] }} SavedList */

/** In characters. Browsers give a site at least 2.5 million, and the seats must still fit. */
const MOST_STORED = 2_000_000;

export const savedLists = () => load("lists", /** @type {SavedList[]} */ ([]));

/** @param {string} name */
export const findList = (name) => savedLists().find((list) => list.name === name);

/**
 * Replaces any list of the same name. No other list is dropped to make room.
 * @param {SavedList} list
 * @param {string} [formerName] Where it is being renamed.
 * @returns {boolean} Whether it will outlast the page.
 */
export function saveList(list, formerName) {
  const lists = [list, ...savedLists().filter(({ name }) => name !== list.name && name !== formerName)];
  return JSON.stringify(lists).length <= MOST_STORED && save("lists", lists);
}

/** @param {string} name */
export const forgetList = (name) =>
  save(
    "lists",
    savedLists().filter((list) => list.name !== name),
  );

/** A name like `wanted` that no saved list has. @param {string} wanted */
export function unusedName(wanted) {
  const taken = new Set(savedLists().map((list) => list.name));
  let name = wanted;
  for (let n = 2; taken.has(name); n++) name = `${wanted} ${n}`;
  return name;
}
