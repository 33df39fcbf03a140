// What this browser has played of today's word, and of earlier days', newest first.
import { dayBefore, localDate } from "../state/calendar.js";
import { findSeat } from "../state/seats.js";
import { carry, load, save } from "../state/storage.js";

/**
 * @typedef {object} Day
 * @property {string} date
 * @property {string} language
 * @property {string} room
 * @property {boolean} [won] Absent until the word is done.
 * @property {string} [squares]
 * @property {boolean} [late] Begun after its day, so it counts for nothing.
 */

const MOST_DAYS = 2000;

const days = () => load("daily", /** @type {Day[]} */ ([]));

export const finishedDays = () => days().filter((day) => day.won !== undefined);

export const countedDays = () => finishedDays().filter((day) => !day.late);

/**
 * @param {string} date
 * @param {string} language
 */
export const findDay = (date, language) => days().find((day) => day.date === date && day.language === language);

/** @param {string} room */
export const findDayIn = (room) => days().find((day) => day.room === room);

/** The one that groups get, of those who play in several languages. @param {string} date */
export const firstResultOn = (date) =>
  countedDays()
    .reverse()
    .find((day) => day.date === date);

/**
 * A day's first result stands, so playing its word again in a friend's room mends no streak.
 * So does its first room, while we have a seat there.
 * @param {Day} day
 */
export function keepDay(day) {
  const first = findDay(day.date, day.language);
  const room = first && findSeat(first.room) ? first.room : day.room;
  const isSame = (/** @type {Day} */ other) => other.date === day.date && other.language === day.language;
  // A result keeps its place, so that those of one date stay in the order in which they came.
  const all =
    first?.won === undefined
      ? [{ ...day, room }, ...days().filter((other) => !isSame(other))]
      : days().map((other) => (isSame(other) ? { ...other, room } : other));
  save("daily", all.sort((a, b) => b.date.localeCompare(a.date)).slice(0, MOST_DAYS));
}

const winningDates = () => new Set(countedDays().flatMap(({ date, won }) => (won ? date : [])));

/**
 * @param {string} last
 * @param {Set<string>} won
 */
function runUpTo(last, won) {
  let run = 0;
  for (let date = last; won.has(date); date = dayBefore(date)) run++;
  return run;
}

/** Days in a row with the word found, in any language. A day that is still to be played breaks nothing. */
export function streak() {
  const today = localDate();
  return runUpTo(firstResultOn(today) ? today : dayBefore(today), winningDates());
}

export function longestStreak() {
  const won = winningDates();
  const continued = new Set([...won].map(dayBefore));
  return Math.max(0, ...[...won].map((date) => (continued.has(date) ? 0 : runUpTo(date, won))));
}

/** @param {Day} day */
const isDay = (day) => !Number.isNaN(Date.parse(`${day?.date}T00:00`)) && /^[a-z]{2,3}$/.test(day.language);

// A result stands over an unfinished word. Of two results for one day, this device keeps its own.
carry("daily", /** @type {Day[]} */ ([]), (here, arriving) => {
  const merged = new Map(here.map((day) => [day.date + day.language, day]));
  for (const day of arriving.filter(isDay)) {
    const own = merged.get(day.date + day.language);
    if (!own || (own.won === undefined && day.won !== undefined)) merged.set(day.date + day.language, day);
  }
  return [...merged.values()].sort((a, b) => b.date.localeCompare(a.date)).slice(0, MOST_DAYS);
});
