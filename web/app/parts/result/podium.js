// The end of a match. It is drawn only from what the server froze then, never from the settings or the players.
/** @import { Award, Room } from "../../net/protocol.js" */
/** @import { Session } from "../../state/session.js" */
/** @import { Attributes, Child } from "../../ui/dom.js" */
import { factLine, t, tIfKnown } from "../../i18n/i18n.js";
import { gameName } from "../../state/roles.js";
import { h } from "../../ui/dom.js";
import { avatar } from "../people/avatar.js";
import { crowding } from "../people/players.js";
import { scoredTeams, teamName, teamShape } from "../people/teams.js";
import { placeAmong } from "./standings.js";

const STEPS = 3;
const MOST_ON_STEPS = 5;
const MOST_SHARED = 10;
const PLACE_MEDALS = ["🥇", "🥈", "🥉"];
const MEDALS = { sharpest: "🎯", luckiest: "🍀", boldest: "🦁", quickest: "⚡" };

/** Best first, and none if the match had no teams. @param {Room} room */
const teamStandings = (room) =>
  scoredTeams(room)
    .map((team) => ({ team, name: teamName(team), score: room.teamScores?.[team] ?? 0 }))
    .sort((a, b) => b.score - a.score);

/**
 * Who won the match.
 * @param {{ room: Room, you: string }} viewer
 */
export function describeMatch({ room, you }) {
  const { standings = [] } = room.match;
  const teams = teamStandings(room);
  const [first, second] = teams.length > 0 ? teams : standings;
  if (!first || first.score === second?.score) return t("result.matchTied");
  if (teams.length > 0) return t("result.teamWon", { team: first.name });
  return standings[0].id === you ? t("result.matchYours") : t("result.matchWon", { name: first.name });
}

/** The podium as lines of text, for a chat. @param {Room} room */
export function podiumText(room) {
  const teams = teamStandings(room);
  const table = teams.length > 0 ? teams : (room.match.standings ?? []);
  const scores = table.map(({ score }) => score);
  const lines = table.slice(0, MOST_SHARED).map(({ name, score }) => {
    const place = placeAmong(score, scores);
    return `${PLACE_MEDALS[place - 1] ?? `${place}.`} ${factLine([name, `${score}`])}`;
  });
  return [factLine([gameName(room), describeMatch({ room, you: "" })]), ...lines].join("\n");
}

/** @param {Award} award */
function medal({ kind, name, word, letter, value = 0 }) {
  const title = tIfKnown(`award.${kind}`);
  const deed = tIfKnown(`award.${kind}.deed`, { word, letter, n: value, seconds: Math.round(value / 100) / 10 });
  const text = h("p", {}, h("b", {}, title, " · ", h("bdi", {}, name)), " ", h("small", {}, deed));
  return title && h("li", {}, h("span", { "aria-hidden": true }, MEDALS[kind]), text);
}

/**
 * @param {Attributes} attributes
 * @param {{ name: string, score: number }} standing
 * @param {Child[]} face
 */
const entry = (attributes, { name, score }, ...face) =>
  h(
    "li",
    attributes,
    h("span", { class: "face-slot" }, ...face),
    h("bdi", { class: "name", translate: "no" }, name),
    " ",
    h("b", { class: "score" }, `${score}`),
  );

/** The teams in the first three places, best first. @param {Room} room */
function teamEntries(room) {
  const teams = teamStandings(room);
  const scores = teams.map(({ score }) => score);
  return teams
    .filter(({ score }) => placeAmong(score, scores) <= STEPS)
    .map((it) => entry({ "data-place": placeAmong(it.score, scores) }, it, teamShape(it.team)));
}

/** The first three on their steps, the awards, and everyone else. @param {Session} session */
export function podium(session) {
  const element = h("div", { class: "finale" });
  let drawn = "";

  function update() {
    const { standings: table = [], awards = [] } = session.room.match;
    if (drawn === JSON.stringify([table, awards])) return; // drawing again would replay the ceremony
    drawn = JSON.stringify([table, awards]);
    const scores = table.map(({ score }) => score);
    const people = table.map((standing) =>
      entry(
        {
          "data-player": standing.id,
          "data-place": placeAmong(standing.score, scores),
          "data-you": standing.id === session.you,
        },
        standing,
        avatar(standing),
        standing.team ? teamShape(standing.team) : undefined,
      ),
    );
    // Those who tie share a step, unless they are too many to stand there.
    const placed = scores.filter((score) => placeAmong(score, scores) <= STEPS).length;
    // Teams take the steps, where there are any.
    const teams = teamEntries(session.room);
    const onSteps = teams.length > 0 ? 0 : placed <= MOST_ON_STEPS ? placed : STEPS;
    const others = people.slice(onSteps);
    element.replaceChildren(
      h("ol", { class: "podium", "aria-label": t("result.standings") }, ...teams, ...people.slice(0, onSteps)),
      h("ul", { class: "awards", "aria-label": t("result.awards"), hidden: !awards.length }, ...awards.map(medal)),
      h(
        "ol",
        { class: "also-ran", start: onSteps + 1, "data-crowding": crowding(table.length), hidden: !others.length },
        ...others,
      ),
    );
  }
  return { element, update };
}
