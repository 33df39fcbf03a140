/** @import { Place } from "../../modes/mode.js" */
/** @import { App } from "../../router.js" */
/** @import { Session } from "../../state/session.js" */
import { t, tIfKnown } from "../../i18n/i18n.js";
import { describeOutcome, describeWriter } from "../../i18n/narration.js";
import { isOwner } from "../../state/roles.js";
import { button } from "../../ui/controls.js";
import { h, setText } from "../../ui/dom.js";
import { onDemand } from "../../ui/notices.js";
import { markOverflow } from "../../ui/overflow.js";
import { shareButton } from "../../ui/share.js";
import { gameOf } from "../lobby/games.js";
import { inviteLink } from "../lobby/invite.js";
import { ownWord } from "../lobby/own-word.js";
import { starter } from "../lobby/starter.js";
import { reactionBar } from "../people/reactions.js";
import { finalGains, matchWins, rematchRequests } from "./aftermath.js";
import { fairPlay } from "./fair-play.js";
import { describeMatch, podium, podiumText } from "./podium.js";
import { standings } from "./standings.js";

const CONFETTI_PIECES = 36;
const FINAL_RESULT_MS = 6000;

function confetti() {
  const pieces = Array.from({ length: CONFETTI_PIECES }, () => {
    const piece = h("i");
    for (const name of ["--across", "--delay", "--spin"]) piece.style.setProperty(name, `${Math.random()}`);
    return piece;
  });
  return h("div", { class: "confetti" }, ...pieces);
}

/**
 * Tells whether the podium is due. A last round with double points, or with wrong answers to laugh at, first
 * gets a moment for its own result.
 * @param {Session} session
 * @param {AbortSignal} signal
 * @param {() => void} redraw
 */
function podiumCue(session, signal, redraw) {
  let wasOver = session.room.match.over;
  let waiting = false;
  function raise() {
    waiting = false;
    if (!signal.aborted) redraw();
  }
  session.watch(signal, () => {
    const { match, round } = session.room;
    if (match.over && !wasOver && (round?.double || round?.wrongAnswers)) {
      waiting = true;
      setTimeout(raise, FINAL_RESULT_MS);
    }
    wasOver = match.over;
  });
  return { raise, isDue: () => session.room.match.over && !waiting };
}

/** @param {Session} session */
function podiumShare(session) {
  let link = "";
  inviteLink(session.room.code).then((address) => {
    link = address;
  });
  return shareButton(t("podium.share"), () => `${podiumText(session.room)}\n${link}`, "small quiet");
}

/**
 * How the round ended, the standings or the podium, and what to do next.
 * @param {App} app
 * @param {Session} session
 * @param {AbortSignal} signal
 * @param {Place} place
 * @param {() => void} redraw
 */
export function result(app, session, signal, place, redraw) {
  const inHand = place === "room";
  const cue = podiumCue(session, signal, redraw);
  const [lastWord, headline] = [h("p", { class: "last-word" }), h("h2", { tabindex: -1 })];
  const [writer, newMode] = [h("p", { class: "writer" }), h("p", { class: "new-mode" })];
  const fairness = fairPlay(session, signal);
  const [table, ceremony] = [standings(session, place), podium(session)];
  const [wins, gains, rematch] = [matchWins(session), finalGains(session), rematchRequests(session)];
  const ending = h("div", { class: "ending" }, ceremony.element, wins.element, gains.element);
  const scores = h("section", { class: "scores", tabindex: 0, "aria-label": t("result.standings") });
  if (inHand) markOverflow(scores, [table.element, ending], signal);
  const [next, reactions, share] = [starter(session, signal), reactionBar(session), podiumShare(session)];
  const nextWord = ownWord(session);
  const toPodium = button(t("podium.open"), cue.raise);
  const debrief = button(
    t("debrief.open"),
    () => onDemand(import("../../dialogs/debrief.js"), ({ openDebrief }) => openDebrief(session, fairness.verdict)),
    "small quiet",
  );
  const changeGame = button(
    t("lobby.change"),
    () => onDemand(import("../../dialogs/game.js"), ({ openGame }) => openGame(app, session)),
    "small quiet",
  );
  const keep = button(
    t("group.keep"),
    () => onDemand(import("../../dialogs/new-group.js"), ({ openKeepGroup }) => openKeepGroup(session)),
    "small quiet",
  );
  const onward = h(
    "div",
    { class: "onward" },
    newMode,
    inHand && nextWord.element,
    rematch.element,
    next.element,
    inHand && h("div", { class: "row" }, share, keep, debrief, changeGame),
  );
  const element = h(
    "div",
    { class: "result" },
    confetti(),
    lastWord,
    headline,
    writer,
    fairness.element,
    scores,
    reactions.element,
    inHand && toPodium,
    onward,
  );

  function update() {
    const { room } = session;
    const { round, match, settings } = room;
    element.hidden = room.phase !== "over";
    if (element.hidden || !round) return;
    const atPodium = cue.isDue();
    const outcome = describeOutcome(session, round);
    setText(lastWord, atPodium && round.word ? outcome : "");
    setText(headline, atPodium ? describeMatch(session) : outcome);
    setText(writer, describeWriter(session, round));
    const shown = atPodium ? ending : table.element;
    if (scores.firstChild !== shown) scores.replaceChildren(shown);
    const game = gameOf(settings);
    newMode.hidden = settings.mode === round.mode;
    setText(
      newMode,
      t("result.newMode", { mode: tIfKnown(`mode.${game}`) ?? game, how: tIfKnown(`mode.${game}.how`) }),
    );
    onward.hidden = match.over && !atPodium;
    toPodium.hidden = !onward.hidden;
    share.hidden = !atPodium || Boolean(room.lists);
    keep.hidden = !atPodium || !isOwner(session) || Boolean(settings.group || settings.teacher || settings.public);
    rematch.element.hidden = !atPodium;
    // The next round would close it while it is being read.
    debrief.hidden = Boolean(room.startsAt) && !match.over;
    changeGame.hidden = !isOwner(session) || Boolean(room.lists);
    for (const part of [...(atPodium ? [ceremony, wins, gains, rematch] : [table]), reactions, nextWord, next])
      part.update();
  }
  return { element, update, showsPodium: cue.isDue };
}
