// What a player takes to another device. The link holds their keys. All else is too large for a link,
// and waits on the server for an hour, in parcels that only the link can open.
/** @import { Keys } from "../state/keys.js" */
// Nothing else may have loaded these two yet, and each has something to carry.
import "../challenge/home.js";
import "../state/lists.js";
import { fetchParcel, sendParcel } from "../net/api.js";
import { readKeys, writeKeys } from "../state/keys.js";
import { addSpareTokens } from "../state/seats.js";
import { keepSecrets, secret, secrets } from "../state/secret.js";
import { carried, load, save } from "../state/storage.js";

/** What the other device had saved, by key. @typedef {Record<string, any>} Belongings */

const PARCEL_BYTES = 1 << 20;
/** Enough for all that a browser's storage can hold of ours. */
const MOST_PARCELS = 8;
/** Keeps the QR code coarse enough to scan. */
const MOST_KEY_CHARACTERS = 320;

/** Sends all that is carried, and resolves to the keys of its parcels. */
export async function sendBelongings() {
  const belongings = Object.fromEntries([...carried].map(([key, { empty }]) => [key, load(key, empty)]));
  const whole = new Blob([JSON.stringify(belongings)]);
  const parcels = [];
  for (let start = 0; start < whole.size; start += PARCEL_BYTES) {
    parcels.push(await sendParcel(whole.slice(start, start + PARCEL_BYTES)));
  }
  return parcels;
}

/**
 * What follows "#player=" in the link.
 * @param {string[]} parcels
 * @param {string} [room] The room that the link opens.
 */
export function writeTransfer(parcels, room) {
  secret(); // both devices must end up with the same one, even if neither has played yet
  return [writeKeys(MOST_KEY_CHARACTERS, room), ...parcels].join("/");
}

/** @param {string} text */
export function readTransfer(text) {
  const [keys, ...parcels] = text.replace(/[.:]+$/, "").split("/"); // a messenger may add a full stop
  return { keys: readKeys(keys), parcels: parcels.slice(0, MOST_PARCELS) };
}

/**
 * Resolves to nothing if the parcels have gone, and rejects if they are only out of reach.
 * @param {string[]} parcels
 * @returns {Promise<Belongings | undefined>}
 */
export async function fetchBelongings(parcels) {
  const parts = [];
  for (const key of parcels) {
    const part = await fetchParcel(key);
    if (!part) return undefined;
    parts.push(part);
  }
  try {
    const sent = JSON.parse(await new Blob(parts).text());
    const expected = [...carried].filter(([key, { empty }]) => sent[key]?.constructor === empty.constructor);
    return Object.fromEntries(expected.map(([key]) => [key, sent[key]]));
  } catch {
    return undefined; // the link was cut short
  }
}

/**
 * Makes this browser the same player as the other. It keeps its own secrets, and so its own seats.
 * @param {Keys} keys
 * @param {Belongings} belongings
 * @returns {boolean} Whether all of it will outlast the page.
 */
export function receive(keys, belongings) {
  const [inUse, ...earlier] = keys.secrets;
  let saved = keepSecrets([inUse, ...secrets(), ...earlier]);
  for (const [key, { empty, merge }] of carried) {
    if (belongings[key] && !save(key, merge(load(key, empty), belongings[key]))) saved = false;
  }
  addSpareTokens(keys.tokens);
  return saved;
}
