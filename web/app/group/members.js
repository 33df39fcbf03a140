// A group's members, as its table names them.
/** @import { Member, Room } from "../net/protocol.js" */
import { listOf, t } from "../i18n/i18n.js";
import { avatar } from "../parts/people/avatar.js";
import { nameOf } from "../state/roles.js";
import { h } from "../ui/dom.js";

const MOST_NAMED = 12;

/**
 * Adds each row's member to it. The table may be a moment older than the room, so some may have left.
 * @template {{ id: string }} Row
 * @param {Room} room
 * @param {Row[]} rows
 * @returns {(Row & Member)[]}
 */
export const membersOf = ({ members = [] }, rows) =>
  rows.flatMap((row) => members.filter(({ id }) => id === row.id).map((member) => ({ ...member, ...row })));

/**
 * @param {Room} room
 * @param {string[]} ids
 */
export function namesOf(room, ids) {
  const names = ids.slice(0, MOST_NAMED).map((id) => nameOf(room, id));
  return listOf(ids.length > MOST_NAMED ? [...names, t("group.others", { n: ids.length - MOST_NAMED })] : names);
}

/** @param {Member} member */
export const memberTag = (member) => h("span", { class: "member" }, avatar(member), h("bdi", {}, member.name));
