// A group's standings: this week's points, last week's winner, and the matches won.
/** @import { Member, WeekRow } from "../net/protocol.js" */
/** @import { Session } from "../state/session.js" */
/** @import { Table } from "./table.js" */
import { factLine, t, weekdayName } from "../i18n/i18n.js";
import { noonOf } from "../state/calendar.js";
import { h, redrawn, setText } from "../ui/dom.js";
import { membersOf, memberTag, namesOf } from "./members.js";

const WEEKDAYS = [0, 1, 2, 3, 4, 5, 6];

/** @param {{ rows: (WeekRow & Member)[], today: number, you: string }} week */
function drawWeek({ rows, today, you }) {
  const days = WEEKDAYS.map((day) =>
    h(
      "th",
      { scope: "col", "aria-current": day === today && "date" },
      h("span", { "aria-hidden": true }, weekdayName(day, "narrow")),
      h("span", { class: "visually-hidden" }, weekdayName(day, "long")),
    ),
  );
  /** @param {string} text */
  const unseenHeading = (text) => h("th", { scope: "col" }, h("span", { class: "visually-hidden" }, text));
  const lines = rows.map((row) =>
    h(
      "tr",
      { "data-you": row.id === you },
      h("th", { scope: "row" }, memberTag(row)),
      ...row.days.map((points) => h("td", {}, points !== null && `${points}`)),
      h("td", { class: "total" }, `${row.points}`),
    ),
  );
  const head = h("tr", {}, unseenHeading(t("player.name")), ...days, unseenHeading(t("group.total")));
  return [h("thead", {}, head), h("tbody", {}, ...lines)];
}

/** @param {Session} session */
export function weekCard(session) {
  const grid = h("table", { class: "week", "aria-label": t("group.week") });
  const [winners, wins] = [h("p", { class: "honour" }), h("p", { class: "honour" })];
  const heading = h("header", {}, h("h2", {}, t("group.week")));
  const element = h(
    "section",
    { class: "card" },
    heading,
    grid,
    h("p", { class: "hint" }, t("group.points")),
    winners,
    wins,
  );
  const showWeek = redrawn(grid, drawWeek);

  /** @param {Table} table */
  function update({ date, week, lastWinners }) {
    const { room, you } = session;
    showWeek({ rows: membersOf(room, week), today: (noonOf(date).getDay() + 6) % 7, you });
    winners.hidden = lastWinners.length === 0;
    setText(winners, t("group.lastWeek", { names: namesOf(room, lastWinners) }));
    const victors = (room.members ?? []).filter((member) => member.wins).sort((a, b) => (b.wins ?? 0) - (a.wins ?? 0));
    wins.hidden = victors.length === 0;
    const tally = victors.map(({ name, wins: n }) => t("group.score", { name, n }));
    setText(wins, t("group.wins", { tally: factLine(tally) }));
  }
  return { element, update };
}
