// Keeps a group's table up to date: it asks again whenever a result, a member or a day has come or gone.
/** @import { DayTable } from "../net/protocol.js" */
/** @import { Session } from "../state/session.js" */
import { firstResultOn } from "../challenge/home.js";
import { dayBefore, localDate, onNewDay } from "../state/calendar.js";
import { shareDay } from "../state/groups.js";
import { preferences } from "../state/preferences.js";
import { findSeat } from "../state/seats.js";
import { attempt } from "../ui/notices.js";

/** @typedef {DayTable & { date: string }} Table */

/**
 * Gives the group a result that it may lack: we may have played before we joined, offline, or on another device.
 * @param {Session} session
 * @param {string} date
 */
async function catchUp(session, date) {
  const seat = findSeat(session.room.code);
  if (!seat) return;
  const guesses = [
    firstResultOn(date)?.language,
    session.room.settings.language,
    preferences.wordLanguage || document.documentElement.lang,
  ];
  for (const language of new Set(guesses)) {
    if (language && (await shareDay(session, seat, { date, language }))) return;
  }
}

/**
 * @param {Session} session
 * @param {AbortSignal} signal
 * @param {(table: Table) => void} listener
 */
export function followTable(session, signal, listener) {
  let [isAsking, isStale, wasLive] = [false, false, false];
  let knownMembers = "";

  async function ask() {
    const date = localDate();
    const table = /** @type {DayTable} */ (await session.send({ type: "table", date }));
    if (!signal.aborted) listener({ ...table, date });
  }

  /** A burst of events costs one more question, not one each. */
  async function refresh() {
    isStale = true;
    if (isAsking) return;
    isAsking = true;
    while (isStale && !signal.aborted) {
      isStale = false;
      await attempt(ask());
    }
    isAsking = false;
  }

  async function start() {
    await catchUp(session, localDate());
    await refresh();
    await catchUp(session, dayBefore(localDate())); // if that is news, its event refreshes the table
  }

  onNewDay(signal, start);
  session.watch(signal, (event) => {
    const [isLive, members] = [session.status === "live", `${session.room.members?.map(({ id }) => id)}`];
    if (isLive && !wasLive) start();
    else if (event?.kind === "dayShared" || members !== knownMembers) refresh();
    [wasLive, knownMembers] = [isLive, members];
  });
}
