// The ways into a game for one: no name is asked for, and each returns to the board that was left.
/** @import { Refusal } from "../net/api.js" */
/** @import { Settings } from "../net/protocol.js" */
/** @import { App } from "../router.js" */
import { localDate } from "../state/calendar.js";
import { findSeat, forgetSeat } from "../state/seats.js";
import { randomToken } from "../state/secret.js";
import { findDay } from "./days.js";
import { practiceIn } from "./runs.js";

export const CHALLENGE = { mode: "challenge", turnSeconds: 0, chat: false };

/** A translation is the question itself, so it shows at once. @param {Partial<Settings>} words */
export const practiceSettings = (words) => ({
  maxPlayers: 1,
  rounds: 100,
  clueAfter: words.clueLanguage ? 0 : 3,
  ...words,
});

/**
 * @param {App} app
 * @param {string | undefined} code
 * @param {string} name
 * @param {Partial<Settings>} settings
 */
async function returnOrCreate(app, code, name, settings) {
  const create = () =>
    app.enter({ type: "create", name, token: randomToken(), settings: { ...CHALLENGE, ...settings } });
  const seat = code && findSeat(code);
  if (!seat) return create();
  return app.enter({ type: "resume", room: code, token: seat.token, name }).catch((/** @type {Refusal} */ refusal) => {
    if (refusal.code !== "room_not_found") throw refusal;
    forgetSeat(seat.room);
    return create();
  });
}

/**
 * @param {App} app
 * @param {string} name
 * @param {string} language
 */
export function playToday(app, name, language) {
  const daily = localDate();
  return returnOrCreate(app, findDay(daily, language)?.room, name, { language, daily, clueAfter: 3 });
}

/**
 * @param {App} app
 * @param {string} name
 * @param {{ language: string, pack?: string }} words
 */
export function practise(app, name, words) {
  const { room, clues } = practiceIn(words.language);
  return returnOrCreate(app, room, name, practiceSettings({ ...words, ...clues }));
}
