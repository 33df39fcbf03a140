// The ways into a game for one: no name is asked for, and each returns to the board that was left.
/** @import { Refusal } from "../net/api.js" */
/** @import { App } from "../router.js" */
/** @import { Session } from "../state/session.js" */
import { t } from "../i18n/i18n.js";
import { localDate } from "../state/calendar.js";
import { preferences } from "../state/preferences.js";
import { findSeat, forgetSeat } from "../state/seats.js";
import { randomToken } from "../state/secret.js";
import { findDay } from "./days.js";

export const CHALLENGE = { mode: "challenge", turnSeconds: 0, chat: false };

/** The server makes a person's own room for today's word with a longer code than any other. */
export const OWN_CODE_LENGTH = 16;

const ownName = () => preferences.name || t("home.anonymous");

/**
 * It brings a token of its own, since with the secret an earlier day's word would be taken for today's.
 * @param {App} app
 * @param {object} settings
 */
export const createAlone = (app, settings) =>
  app.enter({ type: "create", name: ownName(), token: randomToken(), settings: { ...settings, maxPlayers: 1 } });

/**
 * @param {App} app
 * @param {string | undefined} room
 * @param {() => Promise<Session>} afresh For when we have no seat there, or the room is gone or will not have us.
 */
export async function returnTo(app, room, afresh) {
  const seat = room && findSeat(room);
  if (!seat) return afresh();
  return app
    .enter({ type: "resume", room, token: seat.token, name: ownName() })
    .catch((/** @type {Refusal} */ refusal) => {
      if (!["room_not_found", "bad_token", "room_full"].includes(refusal.code)) throw refusal;
      forgetSeat(seat.room);
      return afresh();
    });
}

/**
 * Our own room for today's word, which the secret finds from any device. Only its result reaches a group.
 * @param {App} app
 * @param {string} language
 */
export function playOwnToday(app, language) {
  const daily = localDate();
  const { room } = findDay(daily, language) ?? {};
  const open = () => app.enter({ type: "create", name: ownName(), settings: { language, daily } });
  return returnTo(app, room?.length === OWN_CODE_LENGTH ? room : undefined, open);
}

/**
 * Like `playOwnToday`, unless we have begun the word in a friend's room.
 * @param {App} app
 * @param {string} language
 */
export const playToday = (app, language) =>
  returnTo(app, findDay(localDate(), language)?.room, () => playOwnToday(app, language));

/**
 * @param {App} app
 * @param {string} daily
 * @param {string} language
 */
export const playEarlier = (app, daily, language) =>
  returnTo(app, findDay(daily, language)?.room, () =>
    createAlone(app, { ...CHALLENGE, language, daily, clueAfter: 3 }),
  );
