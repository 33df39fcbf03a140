/** @import { Mode, Panel, Place } from "../../modes/mode.js" */
/** @import { App } from "../../router.js" */
/** @import { Session } from "../../state/session.js" */
import { writtenIn } from "../../i18n/direction.js";
import { foreignName, t } from "../../i18n/i18n.js";
import { modeOf, viewOf } from "../../modes/modes.js";
import { isLastCall } from "../../state/last-call.js";
import { isTeacher, isWriter } from "../../state/roles.js";
import { h, setAttributes, setText } from "../../ui/dom.js";
import { reactionBar } from "../people/reactions.js";
import { result } from "../result/result.js";
import { ticker } from "../room/feed.js";
import { soundOffer } from "../room/offers.js";
import { categoryTag } from "./category-tag.js";
import { clue } from "./clue.js";
import { Draft } from "./draft.js";
import { finishedWord } from "./finished-word.js";
import { keyboard } from "./keyboard.js";
import { lastCall } from "./last-call.js";
import { solveBar } from "./solve-bar.js";
import { stage } from "./stage.js";
import { turn } from "./turn.js";
import { word } from "./word.js";
import { wrongAnswers } from "./wrong-answers.js";

/** In pixels. */
const LARGEST_TILE = { room: 72, bigScreen: 260 };

/**
 * Holds the panel of the room's mode, and swaps it when the mode changes.
 * @param {Session} session
 * @param {AbortSignal} signal
 * @param {Place} place
 */
function modeSlot(session, signal, place) {
  const element = h("div", { class: "mode-slot" });
  let life = new AbortController();
  /** @type {{ mode?: Mode, panel?: Panel }} */
  let held = {};
  signal.addEventListener("abort", () => life.abort());

  function panel() {
    const mode = modeOf(session.room);
    if (mode === held.mode) return held.panel;
    life.abort();
    life = new AbortController();
    held = { mode, panel: mode.panel?.(session, life.signal, place) };
    element.replaceChildren(...(held.panel ? [held.panel.element] : []));
    return held.panel;
  }
  return { element, panel };
}

/**
 * A round, from the choice of its word to its result.
 * @param {App} app
 * @param {Session} session
 * @param {AbortSignal} signal
 * @param {Place} place
 */
export function board(app, session, signal, place) {
  const draft = Draft.of(session, update);
  const inHand = place === "room"; // a big screen has nothing to press
  const [sound, reactions] = [soundOffer(session), reactionBar(session)];
  const parts = {
    stage: stage(session),
    lastCall: lastCall(session, signal),
    wrongAnswers: wrongAnswers(session, signal),
    word: word(signal, LARGEST_TILE[place], draft),
    category: categoryTag(),
    clue: clue(session, signal),
    ticker: ticker(session),
    turn: turn(session, signal, draft),
    solveBar: solveBar(session, signal, draft),
    keyboard: keyboard(session, signal, draft),
    result: result(app, session, signal, place, update),
  };
  const double = h("p", { class: "double" }, t("board.double"));
  const written = h("p", { class: "written" });
  const foreign = h("p", { class: "foreign" });
  const finished = finishedWord(signal);
  /** The host may choose another language while the last word still shows. */
  let language = session.room.settings.language;
  const slot = modeSlot(session, signal, place);
  // One thing at a time shows here, so that the keys beneath never move.
  const aside = h("div", { class: "aside" }, parts.solveBar.element, sound.element, reactions.element);
  const element = h(
    "div",
    { class: "board" },
    h(
      "div",
      { class: "puzzle" },
      h("div", { class: "spot" }, parts.stage.element, parts.lastCall.element, parts.wrongAnswers.element),
      h("div", { class: "tags" }, foreign, parts.category.element, written, double),
      parts.word.element,
      h("div", { class: "caption" }, parts.clue.element, finished.element),
    ),
    h(
      "div",
      { class: "controls" },
      parts.ticker.element,
      inHand && aside,
      parts.turn.element,
      slot.element,
      inHand && parts.keyboard.element,
      parts.result.element,
    ),
  );

  function update() {
    const { phase, settings } = session.room;
    const round = viewOf(session);
    if (!round) return;
    draft.follow();
    const panel = slot.panel();
    panel?.update(round);
    const covered = panel?.covers?.();
    setAttributes(element, {
      "data-outcome": round.outcome,
      "data-final": parts.result.showsPodium(),
      "data-last-call": isLastCall(session.room),
      "data-laughs": Boolean(round.wrongAnswers),
      "data-figure": round.fullChances > 0,
      "data-covered": covered === "board",
    });
    if (phase !== "over") language = settings.language;
    setAttributes(parts.word.element, writtenIn(language));
    setText(foreign, foreignName(language));
    foreign.hidden = !foreign.textContent;
    finished.update(round, language);
    written.hidden = !round.written;
    setText(written, t(isWriter(session) ? "board.yourOwn" : "board.written"));
    double.hidden = !round.double;
    aside.hidden = phase === "over" || covered === "board";
    parts.keyboard.element.hidden = phase === "over" || Boolean(covered) || isTeacher(session);
    for (const part of [sound, reactions, ...Object.values(parts)]) part.update(round);
  }
  return { element, update };
}
