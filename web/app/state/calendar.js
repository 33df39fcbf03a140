// Dates as YYYY-MM-DD, by this device's own calendar.

/** @param {Date} [moment] */
export const localDate = (moment = new Date()) =>
  [moment.getFullYear(), moment.getMonth() + 1, moment.getDate()].map((n) => `${n}`.padStart(2, "0")).join("-");

/** Noon exists on every day, whatever the clocks do in spring. @param {string} date */
export const noonOf = (date) => new Date(`${date}T12:00`);

/** @param {string} date */
export function dayBefore(date) {
  const moment = noonOf(date);
  moment.setDate(moment.getDate() - 1);
  return localDate(moment);
}

/** A day's word is numbered from the first of January 2026. @param {string} date */
export const dayNumber = (date) => (Date.parse(date) - Date.parse("2025-12-31")) / (24 * 60 * 60 * 1000);

/**
 * Calls the listener whenever the date has changed. A sleeping phone runs no timer, so it also looks on waking.
 * @param {AbortSignal} signal
 * @param {() => void} listener
 */
export function onNewDay(signal, listener) {
  let [date, timer] = [localDate(), 0];
  function look() {
    clearTimeout(timer);
    timer = setTimeout(look, new Date().setHours(24, 0, 0, 0) - Date.now());
    if (date === localDate()) return;
    date = localDate();
    listener();
  }
  document.addEventListener("visibilitychange", look, { signal });
  signal.addEventListener("abort", () => clearTimeout(timer));
  look();
}
