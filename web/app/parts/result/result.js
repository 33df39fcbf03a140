/** @import { Place } from "../../modes/mode.js" */
/** @import { Session } from "../../state/session.js" */
import { t, tIfKnown } from "../../i18n/i18n.js";
import { describeOutcome } from "../../i18n/narration.js";
import { isOwner } from "../../state/roles.js";
import { button } from "../../ui/controls.js";
import { h, setText } from "../../ui/dom.js";
import { onDemand } from "../../ui/notices.js";
import { markOverflow } from "../../ui/overflow.js";
import { starter } from "../lobby/starter.js";
import { reactionBar } from "../people/reactions.js";
import { fairPlay } from "./fair-play.js";
import { describeMatch, podium } from "./podium.js";
import { standings } from "./standings.js";

const CONFETTI_PIECES = 36;

function confetti() {
  const pieces = Array.from({ length: CONFETTI_PIECES }, () => {
    const piece = h("i");
    for (const name of ["--across", "--delay", "--spin"]) piece.style.setProperty(name, `${Math.random()}`);
    return piece;
  });
  return h("div", { class: "confetti" }, ...pieces);
}

/**
 * How the round ended, the standings or the podium, and what to do next.
 * @param {Session} session
 * @param {AbortSignal} signal
 * @param {Place} place
 */
export function result(session, signal, place) {
  const lastWord = h("p", { class: "last-word" });
  const headline = h("h2", { tabindex: -1 });
  const fairness = fairPlay(session, signal);
  const [table, ceremony] = [standings(session, place), podium(session)];
  const scores = h("section", { class: "scores", tabindex: 0, "aria-label": t("result.standings") });
  if (place === "room") markOverflow(scores, [table.element, ceremony.element], signal);
  const newMode = h("p", { class: "new-mode" });
  const [next, reactions] = [starter(session, signal), reactionBar(session)];
  const debrief = button(
    t("debrief.open"),
    () => onDemand(import("../../dialogs/debrief.js"), ({ openDebrief }) => openDebrief(session, fairness.verdict())),
    "small quiet",
  );
  const changeGame = button(
    t("lobby.change"),
    () => onDemand(import("../../dialogs/game.js"), ({ openGame }) => openGame(session)),
    "small quiet",
  );
  const element = h(
    "div",
    { class: "result" },
    confetti(),
    lastWord,
    headline,
    fairness.element,
    scores,
    newMode,
    reactions.element,
    next.element,
    place === "room" && h("div", { class: "row" }, debrief, changeGame),
  );

  function update() {
    const { room } = session;
    const { round, match, settings } = room;
    if (!round) return;
    element.hidden = room.phase !== "over";
    if (element.hidden) return;
    const outcome = describeOutcome(session, round);
    setText(lastWord, match.over && round.word ? outcome : "");
    setText(headline, match.over ? describeMatch(session) : outcome);
    const shown = match.over ? ceremony : table;
    if (scores.firstChild !== shown.element) scores.replaceChildren(shown.element);
    const { mode } = settings;
    newMode.hidden = mode === round.mode;
    setText(
      newMode,
      t("result.newMode", { mode: tIfKnown(`mode.${mode}`) ?? mode, how: tIfKnown(`mode.${mode}.how`) }),
    );
    changeGame.hidden = !isOwner(session);
    for (const part of [shown, reactions, next]) part.update();
  }
  return { element, update };
}
