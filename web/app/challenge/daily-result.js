// What follows a day's word: how it went, the ways to share that, and where to go next.
/** @import { Day } from "./days.js" */
/** @import { App } from "../router.js" */
/** @import { Session } from "../state/session.js" */
import { dayLabel, factLine, foreignName, t } from "../i18n/i18n.js";
import { inviteLink, publicAddress } from "../parts/lobby/invite.js";
import { missesIn, squaresLine } from "../parts/result/squares.js";
import { localDate } from "../state/calendar.js";
import { myGroups } from "../state/groups.js";
import { gameName } from "../state/roles.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { attempt, onDemand } from "../ui/notices.js";
import { shareAndCopy } from "../ui/share.js";
import { countedDays, findDay, longestStreak, streak } from "./days.js";
import { openEarlierDays } from "./earlier-days.js";
import { playToday } from "./entries.js";
import { practise } from "./practice.js";

const CHANCES = 6;

/** @param {Day} day */
const missesOf = ({ won, squares = "" }) => (won ? missesIn(squares) : CHANCES);

/**
 * @param {Day} day
 * @param {number} par
 */
function describePar(day, par) {
  const margin = par - missesOf(day);
  const verdict =
    day.won && t(margin > 0 ? "daily.underPar" : margin < 0 ? "daily.overPar" : "daily.onPar", { n: Math.abs(margin) });
  return factLine([verdict, t(par < CHANCES ? "daily.par" : "daily.parLost", { n: par })]);
}

function figures() {
  const days = countedDays();
  /** @type {[number, string][]} */
  const all = [
    [streak(), t("daily.streak")],
    [longestStreak(), t("daily.longest")],
    [days.filter(({ won }) => won).length, t("daily.foundOf", { total: days.length })],
  ];
  return h("ul", { class: "figures" }, ...all.map(([n, label]) => h("li", {}, h("b", {}, `${n}`), " ", label)));
}

/** A column for each number of misses, and one for the words that were lost. @param {Day} latest */
function missChart(latest) {
  const all = countedDays().map(missesOf);
  const counts = Array.from({ length: CHANCES + 1 }, (_, misses) => all.filter((other) => other === misses).length);
  const columns = counts.map((n, misses) => {
    const bar = h("i");
    bar.style.setProperty("--share", `${n / Math.max(1, ...counts)}`);
    const outcome = t(misses < CHANCES ? "daily.foundWith" : "challenge.missedIt", { n: misses });
    const marked = !latest.late && misses === missesOf(latest);
    const about = { role: "img", "aria-label": `${outcome}: ${n}`, "data-latest": marked };
    return h("div", about, n > 0 && h("b", {}, `${n}`), bar, misses < CHANCES ? `${misses}` : "✕");
  });
  return h(
    "figure",
    { class: "miss-chart" },
    h("div", {}, ...columns),
    h("figcaption", { class: "hint" }, t("daily.chart")),
  );
}

/**
 * With several groups the text names none, since nobody knows which chat it is for. Each has its own to share.
 * @param {Session} session
 * @param {Day} day
 * @param {() => unknown} newGroup
 */
function sharing({ room }, day, newGroup) {
  const groups = myGroups();
  const [number, par] = [dayLabel(day.date), room.round?.par];
  const heading = factLine([
    `${gameName(room)} ${number}`,
    foreignName(day.language),
    par !== undefined && t("daily.shortPar", { n: par }),
  ]);
  let link = "";
  (groups.length === 1 ? inviteLink(groups[0].room) : publicAddress("")).then((address) => {
    link = address;
  });
  const makesGroup = groups.length === 0 && !day.late;
  const first = makesGroup ? button(t("daily.share"), newGroup, "primary") : undefined;
  const element = shareAndCopy(() => `${heading}\n${day.squares}\n${link}`, first);
  if (groups.length === 1) element.append(h("p", { class: "hint" }, t("daily.withLink", { name: groups[0].title })));
  return element;
}

/**
 * @param {App} app
 * @param {Session} session
 * @param {Day} day
 */
export function dailyResult(app, session, day) {
  const { language } = day;
  const par = session.room.round?.par;
  const newGroup = () => onDemand(import("../dialogs/new-group.js"), ({ openNewGroup }) => openNewGroup(app, language));
  const todayWaits = findDay(localDate(), language)?.won === undefined;
  const toGroups = myGroups().map(({ room, title = room }, index) =>
    button(t("daily.toGroup", { name: title }), () => app.go(`r/${room}`), index === 0 && !todayWaits ? "primary" : ""),
  );
  const outcome = h(
    "section",
    { class: "card daily-result" },
    squaresLine(day.squares ?? ""),
    par !== undefined && h("p", { class: "par" }, describePar(day, par)),
    todayWaits && button(t("daily.playToday"), () => attempt(playToday(app, language)), "primary"),
    ...(day.late ? [] : toGroups),
    sharing(session, day, newGroup),
  );
  const record = h(
    "section",
    { class: "card daily-result" },
    figures(),
    missChart(day),
    h(
      "div",
      { class: "row fill" },
      button(t("home.practice"), () => attempt(practise(app, language)), "small"),
      button(t("daily.earlier"), () => openEarlierDays(app, language), "small"),
      toGroups.length > 0 && button(t("group.new"), newGroup, "small"),
    ),
    !todayWaits && h("p", { class: "hint" }, t("daily.tomorrow")),
  );
  return [outcome, record];
}
