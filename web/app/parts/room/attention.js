// Reaches a player who is not looking: the tab's title, screen readers, sound and the wake lock.
/** @import { Board, RoomEvent } from "../../net/protocol.js" */
/** @import { Session } from "../../state/session.js" */
import { t } from "../../i18n/i18n.js";
import {
  belongsInFeed,
  describeBoard,
  describeEvent,
  describeGains,
  describeOutcome,
  describeProgress,
  describeTurn,
  describeWriter,
} from "../../i18n/narration.js";
import { viewOf } from "../../modes/modes.js";
import { isMyMove } from "../../modes/moves.js";
import { isLastCall } from "../../state/last-call.js";
import { onPreferences, preferences } from "../../state/preferences.js";
import { gameName, isWriter } from "../../state/roles.js";
import { stayAwake } from "../../ui/gestures.js";
import { announce, onDemand, toast } from "../../ui/notices.js";
import { describeClue } from "../board/clue.js";
import { describeCategory } from "../lobby/categories.js";
import { describeMatch } from "../result/podium.js";

/**
 * @param {Session} session
 * @param {RoomEvent} event
 * @param {boolean} ended Whether this event ended the round.
 */
function narrate(session, event, ended) {
  const round = viewOf(session);
  const sentences = [describeEvent(session.room, event)];
  if (round && ended) {
    sentences.push(
      describeOutcome(session, session.room.round ?? round),
      round.word ? t("result.word", { word: round.word }) : "",
    );
    const gain = round.points?.[session.you];
    if (round.writer) sentences.push(describeWriter(session, round));
    if (gain) sentences.push(t("result.gain", { n: gain }), describeGains(round, session.you).join(". "));
    if (session.room.match.over) sentences.push(describeMatch(session));
  } else if (isLastCall(session.room)) {
    if (event.correct && round?.solvers?.length === 1) sentences.push(t("lastCall.title"));
  } else if (round?.mask.length && (event.hits || event.kind === "started" || event.kind === "wordSet")) {
    if (!event.hits)
      sentences.push(
        round.double ? t("board.double") : "",
        round.written ? t(isWriter(session) ? "board.yourOwn" : "board.written") : "",
        round.category ? describeCategory(round.category).name : "",
      );
    sentences.push(describeBoard(round.mask));
  } else if (round && (event.kind === "guess" || event.kind === "solve")) {
    const n = round.chances;
    sentences.push(`${n} ${t("stage.chances", { n })}`);
  }
  for (const sentence of sentences) if (sentence) announce(sentence);
}

/**
 * A move on a board of our own makes no event that has its letter. This makes one up, for the voice and the sound.
 * @param {Session} session
 * @param {Board | null} before
 * @returns {RoomEvent | undefined}
 */
function privateMove({ board, you }, before) {
  if (!board?.used || !before?.used || board.index !== before.index) return undefined;
  const letter = board.used[before.used.length];
  const hits = board.mask?.filter((cell, index) => cell !== before.mask?.[index]).length;
  if (letter) return { kind: "guess", player: you, letter, hits };
  const solved = hits || board.chances !== before.chances;
  return solved ? { kind: "solve", player: you, correct: board.outcome === "won", hits } : undefined;
}

/** A browser lets only a page that has been touched vibrate, and logs an error otherwise. */
function vibrate() {
  if (preferences.vibration && navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.([60, 40, 60]);
}

/**
 * @param {Session} session
 * @param {AbortSignal} signal
 */
export function holdAttention(session, signal) {
  let before = { phase: session.room.phase, turn: "", mine: false, lastCall: false, clue: "", board: session.board };

  /** @param {RoomEvent} [received] */
  function update(received) {
    const event = received ?? privateMove(session, before.board);
    const { room } = session;
    const inPlay = room.phase === "playing" || room.phase === "setting";
    const now = {
      phase: room.phase,
      turn: inPlay ? describeTurn(session) : "",
      mine: isMyMove(session),
      lastCall: isLastCall(room),
      clue: viewOf(session)?.clue ?? "",
      board: session.board,
    };
    const ended = now.phase === "over" && before.phase !== "over";
    const lastCall = now.lastCall && !before.lastCall;
    const called = now.mine && (!before.mine || lastCall);

    document.title = `${now.mine ? `▶ ${now.turn}` : describeProgress(room)} · ${gameName(room)}`;
    if (event && (ended || belongsInFeed(session, event))) narrate(session, event, ended);
    if (inPlay && now.clue && now.clue !== before.clue) announce(describeClue(now.clue));
    if (now.turn && now.turn !== before.turn) announce(now.turn);
    if (called) vibrate();
    if (called && document.querySelector("dialog[open]")) toast(now.turn);
    if (event && preferences.sound) {
      const ending = ended ? (room.match.over ? "finale" : room.round?.outcome) : undefined;
      const moment = lastCall ? "lastCall" : ending;
      onDemand(import("./sound.js"), ({ playFor }) => playFor(event, { moment, called }));
    }
    before = now;
  }

  stayAwake(signal);
  session.watch(signal, update);
  onPreferences(() => update(), signal);
}
