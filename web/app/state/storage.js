// Local storage may be blocked or full. What it would not take lasts until the page closes.

/** @type {Map<string, unknown>} */
const unsaved = new Map();

/**
 * @template T
 * @param {string} key
 * @param {T} fallback Also stands in for a stored value of another kind.
 * @returns {T}
 */
export function load(key, fallback) {
  try {
    const value = unsaved.get(key) ?? JSON.parse(localStorage.getItem(`hangmand.${key}`) ?? "null");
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
    localStorage.setItem(`hangmand.${key}`, JSON.stringify(value));
    unsaved.delete(key);
    return true;
  } catch {
    unsaved.set(key, value);
    return false;
  }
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
