// The room in words, for the feed, the turn banner and screen readers.
/** @import { Room, RoomEvent, Round } from "../net/protocol.js" */
/** @import { Session } from "../state/session.js" */
import { modeOf } from "../modes/modes.js";
import { mayPickLetter } from "../modes/moves.js";
import { isLastCall, nextPrize, solverPlace } from "../state/last-call.js";
import { findPlayer, isInLobby, may, nameOf } from "../state/roles.js";
import { t, tIfKnown } from "./i18n.js";

/**
 * Empty for a kind of event that this release does not know.
 * @param {Room} room
 * @param {RoomEvent} event
 */
export function describeEvent(room, event) {
  const name = event.name ?? nameOf(room, event.player);
  const { letter, word, hits: n } = event;
  const ofMode = modeOf(room).describeEvent?.(room, event);
  if (ofMode !== undefined) return ofMode;
  switch (event.kind) {
    case "guess":
      return t(n ? "event.hit" : "event.miss", { name, letter, n });
    case "solve":
      if (event.correct) return t("event.solved", { name });
      return t(word ? "event.wrongWord" : "event.wrongHiddenWord", { name, word });
    case "wrongAnswer":
      return t("event.wrongWord", { name, word });
    case "started":
      // The event counts the room's rounds, while the title counts the match's.
      return t(room.settings.rounds ? "event.newRound" : "event.started", { n: event.round });
    case "turnSkipped":
      return t(event.player ? "event.turnSkippedOf" : "event.turnSkipped", { name });
    case "presence":
      return t(event.connected ? "event.back" : "event.away", { name });
    case "votedOut":
      return t("event.votedOut", { name, target: nameOf(room, event.target) });
    default:
      return tIfKnown(`event.${event.kind}`, { name, text: event.text }) ?? "";
  }
}

/**
 * An event with no sentence, such as one vote or one step of a race, shows elsewhere. Muted players do not show.
 * @param {Session} session
 * @param {RoomEvent} event
 */
export const belongsInFeed = ({ room, muted }, event) =>
  event.kind === "chat" ? !muted.has(event.player ?? "") : describeEvent(room, event) !== "";

/** @param {string[]} cells */
export const spellOut = (cells) =>
  cells.map((cell) => (cell === "_" ? t("board.blank") : cell === " " ? t("board.space") : cell)).join(", ");

/** @param {string[]} mask */
export const describeBoard = (mask) => t("board.spelled", { cells: spellOut(mask) });

/** @param {Session} session */
function describeLastCall(session) {
  if (may(session, "solve")) return t("lastCall.yours", { n: nextPrize(session.room) });
  const { room, you } = session;
  if (solverPlace(room, you)) return t("lastCall.safe");
  const hadPart = may(session, "peek") || room.round?.barred?.includes(you);
  return t(findPlayer(room, you) && !hadPart ? "stage.nextRound" : "lastCall.others");
}

/** Who the room is waiting for. @param {Session} session */
export function describeTurn(session) {
  const { room, you } = session;
  const name = nameOf(room, room.round?.turn);
  const host = findPlayer(room, room.host);
  if (room.paused) return host?.connected === false ? t("turn.pausedFor", { name: host.name }) : t("turn.paused");
  if (room.phase === "playing" && findPlayer(room, you)?.idle) return t("turn.idle");
  if (isLastCall(room)) return describeLastCall(session);
  const ofMode = room.round && modeOf(room).describeTurn?.(session, room.round);
  if (ofMode) return ofMode;
  if (!room.round?.turn) return t("turn.nobody");
  return mayPickLetter(session) ? t("turn.yours") : t("turn.theirs", { name });
}

/**
 * @param {Session} session
 * @param {Round} round
 */
export function describeOutcome(session, round) {
  const { room, you } = session;
  if (round.skipped) return t("result.skipped");
  const ofMode = modeOf(room).describeOutcome?.(session, round);
  if (ofMode) return ofMode;
  if (round.outcome === "lost") return t("result.lost");
  const winner = findPlayer(room, round.winner);
  if (!winner) return t("result.won");
  if ((round.solvers?.length ?? 0) > 1)
    return winner.id === you ? t("race.youFirst") : t("race.first", { name: winner.name });
  return winner.id === you ? t("result.youWon") : t("result.theyWon", { name: winner.name });
}

/**
 * Empty unless the word was a player's own.
 * @param {Session} session
 * @param {Round} round
 */
export function describeWriter({ you }, { writer }) {
  if (!writer) return "";
  return writer.id === you ? t("result.youWrote") : t("result.writer", { name: writer.name });
}

/** @param {Room} room */
export function describeProgress(room) {
  const { round, match, settings, phase } = room;
  const ofMode = modeOf(room).describeProgress?.(room);
  if (ofMode) return ofMode;
  if (!round || isInLobby(room)) return t("room.lobby");
  // A skipped word counts only where the match is a list, and a round from before the match is no part of it.
  const n = match.played + (phase === "over" && (!round.skipped || match.length) ? 0 : 1);
  const total = match.length ?? settings.rounds;
  return total && n ? t("room.roundOf", { n, total }) : t("room.round", { n: round.number });
}

/**
 * What a player's points in a round were for. A reason that this release does not know shows as its points alone.
 * @param {Round} round
 * @param {string} id
 */
export const describeGains = ({ gains }, id) =>
  (gains?.[id] ?? []).map(({ reason, count: n, points }) => {
    // The first places have words of their own.
    return tIfKnown(`gain.${reason}.${n}`, { points }) ?? tIfKnown(`gain.${reason}`, { n, points }) ?? `${points}`;
  });
