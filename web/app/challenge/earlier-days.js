// The latest days' words: the result of each, or the way to play it.
/** @import { App } from "../router.js" */
import { dateName, dayLabel, languageName, t } from "../i18n/i18n.js";
import { squaresLine } from "../parts/result/squares.js";
import { dayBefore, localDate } from "../state/calendar.js";
import { button } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { h, setAttributes } from "../ui/dom.js";
import { attempt } from "../ui/notices.js";
import { findDay, finishedDays } from "./days.js";
import { playEarlier } from "./entries.js";

const OFFERED_DAYS = 30;
const LISTED_RESULTS = 60;

/** @param {string} language @returns {{ date: string, language: string, squares?: string }[]} */
function listedDays(language) {
  const dates = [dayBefore(localDate())];
  while (dates.length < OFFERED_DAYS) dates.push(dayBefore(dates[dates.length - 1]));
  const unplayed = dates
    .filter((date) => findDay(date, language)?.won === undefined)
    .map((date) => ({ date, language }));
  return [...finishedDays().slice(0, LISTED_RESULTS), ...unplayed].sort((a, b) => b.date.localeCompare(a.date));
}

/**
 * @param {App} app
 * @param {string} language
 */
export function openEarlierDays(app, language) {
  /** @param {string} date */
  function playButton(date) {
    const element = button(t("daily.play"), () => attempt(playEarlier(app, date, language)), "small");
    setAttributes(element, { "aria-label": `${t("daily.play")}: ${dateName(date)}` });
    return element;
  }
  const rows = listedDays(language).map((day) => {
    const number = dayLabel(day.date);
    const note = day.language === language ? number : `${number} · ${languageName(day.language)}`;
    const name = h("span", {}, dateName(day.date), " ", h("small", {}, note));
    return h("li", {}, name, day.squares === undefined ? playButton(day.date) : squaresLine(day.squares));
  });
  openDialog(
    t("daily.earlier"),
    h("p", { class: "hint" }, t("daily.outside")),
    h("ul", { class: "listing past-days" }, ...rows),
  );
}
