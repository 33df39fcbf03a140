/** @import { Place } from "../../modes/mode.js" */
/** @import { Session } from "../../state/session.js" */
import { t } from "../../i18n/i18n.js";
import { findPlayer } from "../../state/roles.js";
import { button } from "../../ui/controls.js";
import { h, keyedList, setAttributes } from "../../ui/dom.js";
import { attempt } from "../../ui/notices.js";
import { crowding, players } from "../people/players.js";
import { teamName, teamShape, teamsOf } from "../people/teams.js";

/**
 * One team with its members, or under 0 those who have none.
 * @param {Session} session
 * @param {Place} place
 * @param {number} team
 */
function group(session, place, team) {
  const members = players(session, "crowd", place, (player) => (player.team ?? 0) === team);
  if (!team) return members;
  const join = button(t("team.join"), () => attempt(session.send({ type: "setTeam", team })), "small");
  setAttributes(join, { "aria-label": `${t("team.join")}: ${teamName(team)}` });
  const head = h("div", { class: "heading" }, h("h3", {}, teamShape(team), teamName(team)), join);
  function update() {
    const mine = findPlayer(session.room, session.you)?.team;
    join.hidden = !mine || mine === team;
    members.update();
  }
  return { element: h("div", { class: "team", "data-team": team }, head, members.element), update };
}

/**
 * Everyone who is waiting for the game, in their teams if there are any.
 * @param {Session} session
 * @param {Place} place
 */
export function gathering(session, place) {
  const element = h("div", { class: "gathering" });
  const show = keyedList(element, Number, (/** @type {number} */ team) => group(session, place, team));
  function update() {
    const { room } = session;
    show([...(room.players.some((player) => !player.team) ? [0] : []), ...teamsOf(room)]);
    setAttributes(element, { "data-crowding": crowding(room.players.length) });
  }
  return { element, update };
}
