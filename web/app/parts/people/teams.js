/** @import { Room } from "../../net/protocol.js" */
/** @import { Session } from "../../state/session.js" */
import { tIfKnown } from "../../i18n/i18n.js";
import { h, keyedList, setAttributes, setText, svg } from "../../ui/dom.js";

// A triangle, a circle, a square and a diamond, so that colour is never the only difference.
const SHAPES = ["M8 1.5L15 14H1z", "M8 1.5a6.5 6.5 0 1 0 .01 0z", "M2 2h12v12H2z", "M8 .8L15.2 8 8 15.2 .8 8z"];

/** The room's teams, numbered from 1. @param {Room} room */
export const teamsOf = (room) => Array.from({ length: room.settings.teams ?? 0 }, (_, index) => index + 1);

/** @param {number} team */
export const teamName = (team) => tIfKnown(`team.${team}`) ?? "";

/** @param {number} team */
export const teamShape = (team) =>
  svg(
    "svg",
    { class: "team-shape", "data-team": team, viewBox: "0 0 16 16", "aria-hidden": true },
    svg("path", { d: SHAPES[team - 1] }),
  );

/** The teams that have a score. A finished match keeps its own, whatever the settings say by now. @param {Room} room */
export const scoredTeams = ({ teamScores = {} }) => Object.keys(teamScores).map(Number);

/** Each team's score, in a row that is empty without teams. @param {Session} session */
export function teamScores(session) {
  const element = h("ul", { class: "team-scores" });
  const show = keyedList(element, Number, (/** @type {number} */ team) => {
    const score = h("b");
    return {
      element: h("li", { "data-team": team }, teamShape(team), h("span", {}, teamName(team)), " ", score),
      update: () => setText(score, `${session.room.teamScores?.[team] ?? 0}`),
    };
  });
  function update() {
    show(scoredTeams(session.room));
    setAttributes(element, { "data-count": element.children.length });
  }
  return { element, update };
}
