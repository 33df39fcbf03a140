// What this browser has played of today's word, and of earlier days', newest first.
/** @import { Board } from "../net/protocol.js" */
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
 */

const MOST_DAYS = 2000;

const days = () => load("daily", /** @type {Day[]} */ ([]));

export const finishedDays = () => days().filter((day) => day.won !== undefined);

/**
 * @param {string} date
 * @param {string} language
 */
export const findDay = (date, language) => days().find((day) => day.date === date && day.language === language);

/**
 * A day's first result stands, so playing its word again in a friend's room mends no streak.
 * So does its first room, while we have a seat there.
 * @param {Day} day
 */
export function keepDay(day) {
  const first = findDay(day.date, day.language) ?? day;
  const kept = { ...(first.won === undefined ? day : first), room: findSeat(first.room) ? first.room : day.room };
  const others = days().filter(({ date, language }) => date !== day.date || language !== day.language);
  save("daily", [kept, ...others].sort((a, b) => b.date.localeCompare(a.date)).slice(0, MOST_DAYS));
}

/**
 * A square for each letter in the order played, and a dark one for each wrong word. It names no letter.
 * @param {Board} board
 * @param {number} fullChances
 */
export function squaresOf({ used = [], wrong = [], chances = 0, outcome }, fullChances) {
  const wrongWords = Math.max(0, fullChances - chances - wrong.length);
  const letters = used.map((letter) => (wrong.includes(letter) ? "⬛" : "🟩"));
  return letters.join("") + "⬛".repeat(wrongWords) + (outcome === "won" ? "⭐" : "");
}

const winningDates = () => new Set(days().flatMap(({ date, won }) => (won ? date : [])));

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
  const played = finishedDays().some(({ date }) => date === today);
  return runUpTo(played ? today : dayBefore(today), winningDates());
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
