// The word lists that this browser has saved, newest first.
/** @import { Entry } from "../net/protocol.js" */
import { carry, load, save } from "./storage.js";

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

/** A name like `wanted` that none of the lists has. @param {string} wanted */
export function unusedName(wanted, lists = savedLists()) {
  const taken = new Set(lists.map((list) => list.name));
  let name = wanted;
  for (let n = 2; taken.has(name); n++) name = `${wanted} (${n})`;
  return name;
}

/** @param {SavedList} list */
const isList = (list) =>
  typeof list?.name === "string" &&
  /^[a-z]{2,3}$/.test(list.language) &&
  Array.isArray(list.words) &&
  list.words.every((entry) => typeof entry?.word === "string");

/**
 * Those of `others` whose words are in none of `lists`, under any name.
 * @param {SavedList[]} lists
 * @param {SavedList[]} others
 */
export function listsNotIn(lists, others) {
  const contentsOf = (/** @type {SavedList} */ list) => JSON.stringify([list.language, list.words]);
  const held = new Set(lists.map(contentsOf));
  return others.filter((list) => isList(list) && !held.has(contentsOf(list)));
}

// No list is replaced: one that differs from its namesake gets a number, and one that does not fit stays behind.
carry("lists", /** @type {SavedList[]} */ ([]), (here, arriving) => {
  const lists = [...here];
  let size = JSON.stringify(lists).length;
  for (const list of listsNotIn(here, arriving)) {
    const named = { ...list, name: unusedName(list.name, lists) };
    const grown = size + JSON.stringify(named).length + 1;
    if (grown > MOST_STORED) continue;
    lists.push(named);
    size = grown;
  }
  return lists;
});
