// A player has no account, only a secret, from which the server works out their token for each room.
import { load, save } from "./storage.js";

/** Each may cost a round trip when a link is opened. */
const MOST_SECRETS = 8;

export const randomToken = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");

/** The one in use, and then those that it replaced when devices were merged. Empty until this browser first plays. */
export const secrets = () => load("secrets", /** @type {string[]} */ ([]));

export function secret() {
  if (secrets().length === 0) keepSecrets([randomToken()]);
  return secrets()[0];
}

/** @param {string[]} all The one to use comes first. */
export const keepSecrets = (all) => save("secrets", [...new Set(all)].slice(0, MOST_SECRETS));
