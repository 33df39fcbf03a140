// A challenge seen from outside its words: who has played, the link for more, and what its host can do.
/** @import { Entrant } from "./entrants.js" */
/** @import { Room } from "../net/protocol.js" */
/** @import { Session } from "../state/session.js" */

import { listEnd } from "../class/list-end.js";
import { openReport } from "../class/report.js";
import { factLine, t } from "../i18n/i18n.js";
import { invite } from "../parts/lobby/invite.js";
import { avatar } from "../parts/people/avatar.js";
import { playerCard } from "../parts/people/player-card.js";
import { podium } from "../parts/result/podium.js";
import { isHost, isTeacher } from "../state/roles.js";
import { button } from "../ui/controls.js";
import { h, keyedList, setText } from "../ui/dom.js";
import { attempt } from "../ui/notices.js";
import { ask } from "../ui/question.js";
import { entrants } from "./entrants.js";
import { challenge } from "./mode.js";
import { purposeOf } from "./purpose.js";

/** By our own board, which changes a moment after the room's list of moves. @param {Session} session */
export function hasWordsLeft({ room, you, board }) {
  if (room.phase !== "playing" || !room.progress?.[you]) return false;
  return !board?.outcome || board.index !== board.of;
}

/** Homework says how far each pupil has come, but not how well. @param {Room} room */
const hidesMarks = ({ progress = {}, round }) =>
  [...Object.values(progress), ...(round?.departed ?? [])].some(({ found }) => found === undefined);

/** @param {Session} session */
function hostButtons(session) {
  async function finish() {
    if (await ask(t("challenge.finishQuestion"), t("challenge.finish"))) attempt(session.send({ type: "finish" }));
  }
  const results = button(t("report.title"), () => openReport(session), "small");
  const element = h("div", { class: "row fill" }, results, button(t("challenge.finish"), finish, "small"));
  function update() {
    const { phase, settings } = session.room;
    element.hidden = !isHost(session) || phase !== "playing" || Boolean(settings.daily);
    results.hidden = hasWordsLeft(session); // it names the words
  }
  return { element, update };
}

/**
 * One who has left has no seat, so there is nothing to do about them.
 * @param {Session} session
 * @param {Entrant} entrant
 */
function departedCard({ room }, entrant) {
  const note = factLine([t("player.left"), challenge.describePlayer?.(room, entrant)]);
  const who = h(
    "span",
    { class: "who" },
    h("bdi", { class: "name", translate: "no" }, entrant.name),
    " ",
    h("small", {}, note),
  );
  const score = hidesMarks(room) ? "" : h("b", { class: "score" }, `${entrant.score}`);
  return { element: h("div", { class: "player" }, avatar(entrant), who, " ", score), update() {} };
}

/** @param {Session} session */
function scoreboard(session) {
  const element = h("ol", { class: "roster", "aria-label": t("result.standings") });
  const show = keyedList(
    element,
    (/** @type {Entrant} */ entrant) => (entrant.hasLeft ? JSON.stringify(entrant) : entrant.id),
    (entrant) => {
      const card = entrant.hasLeft ? departedCard(session, entrant) : playerCard(session, entrant.id, "room");
      return { element: h("li", {}, card.element), update: card.update };
    },
  );
  function update() {
    element.toggleAttribute("data-unmarked", hidesMarks(session.room));
    show(entrants(session.room));
  }
  return { element, update };
}

/** @param {Session} session */
export function challengeOverview(session) {
  const [standings, tools, end] = [scoreboard(session), hostButtons(session), listEnd(session)];
  const heading = h("h2");
  const scores = h("section", { class: "card" }, heading, standings.element, tools.element);
  const wayIn = h("section", { class: "card accent" }, h("h2", {}, t("challenge.send")), invite(session.room.code));
  const ceremony = podium(session);
  const element = h("div", { class: "contents" }, ceremony.element, end.element, wayIn, scores);

  function update() {
    const { room } = session;
    const n = entrants(room).length;
    const daily = purposeOf(room.settings) === "daily";
    wayIn.hidden = !isHost(session) || daily || room.phase === "over";
    scores.hidden = daily && n < 2 && session.you !== "";
    setText(heading, t(n > 0 ? "challenge.whoPlayed" : "challenge.nobody"));
    ceremony.element.hidden = room.phase !== "over" || n === 0;
    if (!ceremony.element.hidden) ceremony.update();
    // Once someone has come, a teacher opens this page for the results, not for the link.
    if (isTeacher(session) && n > 0 && element.lastChild === scores) element.append(wayIn);
    standings.update();
    tools.update();
    end.update();
  }
  return { element, update };
}
