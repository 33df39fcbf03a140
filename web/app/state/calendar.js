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
