// Safari wipes a page's storage after a week without a visit, but spares a cookie that the server has set.
// So the server is asked to set one with the player's keys, and writes it into the page at each visit.
import { setKeysCookie } from "../net/api.js";
import { readKeys, writeKeys } from "./keys.js";
import { currentLoan, keepLoan } from "./lending.js";
import { addSpareTokens, heldInHistory } from "./seats.js";
import { keepSecrets, secrets } from "./secret.js";
import { onSave } from "./storage.js";

const MOST_IN_COOKIE = 3000;
const LOAN = /^lent:(\w+):(\d+)\./;

/** What the server was last asked to set. It starts empty, so that each visit renews the cookie. */
let requested = "";
/** Requests go one at a time, so that the last one made is the last to arrive. @type {Promise<unknown>} */
let latestRequest = Promise.resolve();

/** @param {string} keys */
function setCookie(keys) {
  requested = keys;
  const request = latestRequest.then(() => setKeysCookie(keys));
  latestRequest = request.catch(() => {
    requested = "unknown"; // so that the next save tries again
  });
  return request;
}

export const clearCookie = () => setCookie("");

/** A loan is kept with the keys, or a wipe would hand the teacher's seat to the next pupil at a lent device. */
function cookieText() {
  const { room, pin } = currentLoan();
  const loan = room ? `lent:${room}:${pin}.` : "";
  return loan + writeKeys(MOST_IN_COOKIE - loan.length);
}

/** @param {string} cookie */
function restore(cookie) {
  const kept = readKeys(cookie);
  const [, room, pin] = cookie.match(LOAN) ?? [];
  // Unless storage was wiped, a token or a loan that only the cookie has is one that was given up.
  const wiped = cookieText() === "";
  if (wiped && room) keepLoan({ room, pin });
  if (wiped && kept.tokens.length > 0) addSpareTokens(kept.tokens);
  const known = [...secrets(), ...kept.secrets, ...(heldInHistory().secrets ?? [])];
  if (known.length > 0) keepSecrets(known);
}

/** Takes back what a wipe has lost, and from then on keeps the cookie up to date. */
export function keepKeysInCookie() {
  restore(document.documentElement.dataset.keys ?? "");
  delete document.documentElement.dataset.keys; // or a saved copy of the page would hold them

  function update() {
    const text = cookieText();
    if (text !== requested) setCookie(text);
  }
  onSave(update);
  update();
}
