// A player's keys are what opens their seats: the secrets, and the tokens that follow from none of them.
// As text, for the cookie and for a link, they are "SECRET.SECRET.ROOM:TOKEN.ROOM:TOKEN".
/** @import { SeatKey } from "./seats.js" */
import { irreplaceableTokens } from "./seats.js";
import { secrets } from "./secret.js";

/** @typedef {{ secrets: string[], tokens: SeatKey[] }} Keys */

const KEY = /^(?:([A-Z0-9]{1,16}):)?([\w-]{22,64})$/;

/**
 * Tokens that do not fit are left out, the least lasting first.
 * @param {number} mostCharacters
 * @param {string} [firstRoom] A room whose token must fit.
 */
export function writeKeys(mostCharacters, firstRoom) {
  const tokens = irreplaceableTokens().sort((a, b) => Number(b.room === firstRoom) - Number(a.room === firstRoom));
  const keys = [...secrets(), ...tokens.map(({ room, token }) => `${room}:${token}`)].filter((key) => KEY.test(key));
  while (keys.length > 0 && keys.join(".").length > mostCharacters) keys.pop();
  return keys.join(".");
}

/** @param {string} text @returns {Keys} */
export function readKeys(text) {
  /** @type {Keys} */
  const keys = { secrets: [], tokens: [] };
  for (const part of text.split(".")) {
    const [, room, key] = part.match(KEY) ?? [];
    if (room) keys.tokens.push({ room, token: key });
    else if (key) keys.secrets.push(key);
  }
  return keys;
}
