// Reaches a player who is not looking: the tab's title, screen readers, sound and the wake lock.
/** @import { RoomEvent } from "../net/protocol.js" */
/** @import { Session } from "../state/session.js" */
import { t } from "../i18n/i18n.js";
import {
  belongsInFeed,
  describeBoard,
  describeEvent,
  describeOutcome,
  describeProgress,
  describeTurn,
} from "../i18n/narration.js";
import { viewOf } from "../modes/modes.js";
import { isMyMove } from "../modes/moves.js";
import { onPreferences, preferences } from "../state/preferences.js";
import { gameName } from "../state/roles.js";
import { stayAwake } from "../ui/gestures.js";
import { announce, onDemand, toast } from "../ui/notices.js";

/**
 * @param {Session} session
 * @param {RoomEvent} event
 * @param {boolean} ended Whether this event ended the round.
 */
function narrate(session, event, ended) {
  const round = viewOf(session);
  const sentences = [describeEvent(session.room, event)];
  if (round && ended) {
    sentences.push(describeOutcome(session, round), round.word ? t("result.word", { word: round.word }) : "");
  } else if (round?.mask.length && (event.hits || event.kind === "started" || event.kind === "wordSet")) {
    sentences.push(describeBoard(round.mask));
  } else if (round && (event.kind === "guess" || event.kind === "solve")) {
    const n = round.chances;
    sentences.push(`${n} ${t("stage.chances", { n })}`);
  }
  for (const sentence of sentences) if (sentence) announce(sentence);
}

/**
 * @param {Session} session
 * @param {AbortSignal} signal
 */
export function holdAttention(session, signal) {
  let before = { phase: session.room.phase, turn: "", mine: false };

  /** @param {RoomEvent} [event] */
  function update(event) {
    const { room } = session;
    const inPlay = room.phase === "playing" || room.phase === "setting";
    const now = { phase: room.phase, turn: inPlay ? describeTurn(session) : "", mine: isMyMove(session) };
    const ended = now.phase === "over" && before.phase !== "over";
    const called = now.mine && !before.mine;

    document.title = `${now.mine ? `▶ ${now.turn}` : describeProgress(room)} · ${gameName(room)}`;
    if (event && belongsInFeed(session, event)) narrate(session, event, ended);
    if (now.turn && now.turn !== before.turn) announce(now.turn);
    if (called && document.querySelector("dialog[open]")) toast(now.turn);
    if (event && preferences.sound) {
      const outcome = ended ? room.round?.outcome : undefined;
      onDemand(import("./sound.js"), ({ playFor }) => playFor(event, { outcome, called }));
    }
    before = now;
  }

  stayAwake(signal);
  session.watch(signal, update);
  onPreferences(() => update(), signal);
}
