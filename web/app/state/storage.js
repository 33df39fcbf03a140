// Local storage may be blocked or full. What it would not take lasts until the page closes.

/** @type {Map<string, unknown>} */
const unsaved = new Map();
const saves = new EventTarget();

const PREFIX = "hangmand.";
const FORGOTTEN = "forgotten at ";

/**
 * @template T
 * @param {string} key
 * @param {T} fallback Also stands in for a stored value of another kind.
 * @returns {T}
 */
export function load(key, fallback) {
  try {
    const value = unsaved.get(key) ?? JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
    return value?.constructor === fallback?.constructor ? value : fallback;
  } catch {
    return fallback;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 * @returns {boolean} Whether it will outlast the page.
 */
export function save(key, value) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    unsaved.delete(key);
    return true;
  } catch {
    unsaved.set(key, value);
    return false;
  } finally {
    saves.dispatchEvent(new Event("save"));
  }
}

/** @param {() => void} listener */
export const onSave = (listener) => saves.addEventListener("save", listener);

function storedKeys() {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  } catch {
    return [];
  }
}

/** Leaves alone what other apps on this host have stored. */
export function forgetEverything() {
  unsaved.clear();
  for (const key of storedKeys()) localStorage.removeItem(key);
  // A page cannot clear its tab's history. The tab's name is the one place for a note that works with storage blocked.
  window.name = FORGOTTEN + Date.now();
}

/** When the player was last forgotten in this tab, or 0. What its history holds from before then is void. */
export const forgottenAt = () => Number(window.name.split(FORGOTTEN)[1] ?? 0);

/**
 * Starts the page afresh once storage has been emptied behind its back, by another tab or by the browser.
 * Otherwise it would bring back a player who was forgotten, or put a new secret in the cookie in place of the old.
 */
export function reloadWhenEmptied() {
  const forgottenBefore = forgottenAt();
  let hadAny = storedKeys().length > 0;
  function check() {
    const hasAny = storedKeys().length > 0;
    if ((hadAny && !hasAny) || forgottenAt() !== forgottenBefore) location.reload();
    hadAny = hasAny;
  }
  onSave(() => {
    hadAny ||= storedKeys().length > 0;
  });
  for (const moment of ["storage", "pageshow", "visibilitychange"]) addEventListener(moment, check);
}

/**
 * What follows a player to another device, by its key. Whatever is not here stays behind.
 * @type {Map<string, { empty: object, merge: (here: any, arriving: any) => unknown }>}
 */
export const carried = new Map();

/**
 * Has what is saved under a key follow the player to another device.
 * @template {object} T
 * @param {string} key
 * @param {T} empty
 * @param {(here: T, arriving: T) => T} merge What arrives is of the same kind as `empty`, but a link can come from
 *   anyone, so check what is in it. Merging the same thing twice must change nothing more.
 */
export const carry = (key, empty, merge) => carried.set(key, { empty, merge });
