/** @import { Room } from "../net/protocol.js" */
/** @import { Table } from "./table.js" */
import { dayLabel, factLine, foreignName, t } from "../i18n/i18n.js";
import { gameName } from "../state/roles.js";
import { membersOf, namesOf } from "./members.js";

const LISTED_ROWS = 10;

/**
 * The text for the group's chat. Some of its readers have yet to play, so it has no squares.
 * @param {Room} room
 * @param {Table} table
 * @param {string} link
 */
export function reminder(room, { date, week, waiting }, link) {
  const { title, language } = room.settings;
  const word = `${gameName(room)} ${dayLabel(date)}`;
  const ranked = membersOf(room, week).filter(({ days }) => days.some((points) => points !== null));
  const rows = ranked.slice(0, LISTED_ROWS).map(({ name, points }) => {
    const place = 1 + ranked.findIndex((row) => row.points === points);
    return `${place}. ${t("group.score", { name, n: points })}`;
  });
  return [
    factLine([title, word, foreignName(language)]),
    ...(rows.length > 0 ? [t("group.week"), ...rows] : []),
    ...(waiting.length > 0 ? [t("group.waiting", { names: namesOf(room, waiting) })] : []),
    link,
  ].join("\n");
}
