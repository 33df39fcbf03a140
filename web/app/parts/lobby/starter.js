/** @import { Room } from "../../net/protocol.js" */
/** @import { Session } from "../../state/session.js" */
import { t } from "../../i18n/i18n.js";
import { isHost, isInLobby, nameOf } from "../../state/roles.js";
import { form, submitButton } from "../../ui/controls.js";
import { h, setText } from "../../ui/dom.js";
import { attempt } from "../../ui/notices.js";
import { clock } from "../board/clock.js";

const AUTO_START_SECONDS = 5;

/** @param {Room} room */
const finaleIsNext = ({ match, settings }) => settings.finale && match.played + 1 === (match.length ?? settings.rounds);

/** What the host's button says. @param {Room} room */
function describeStart(room) {
  if (isInLobby(room)) return t("start.first");
  if (room.match.over) return t("start.rematch");
  return t(
    finaleIsNext(room) ? "start.toFinale" : (room.match.length ?? room.settings.rounds) ? "start.next" : "start.again",
  );
}

/** What everyone else reads. @param {Room} room */
function describeWait(room) {
  if (!room.startsAt) return t("start.waiting", { name: nameOf(room, room.host) });
  if (!room.round || room.match.over) return t("start.soon");
  return t(finaleIsNext(room) ? "start.finale" : "start.nextSoon");
}

/**
 * Starts the next round, or says who or what will.
 * @param {Session} session
 * @param {AbortSignal} signal
 */
export function starter(session, signal) {
  const start = submitButton("");
  const waiting = h("p");
  const countdown = clock(
    session,
    signal,
    () => session.room.startsAt,
    () => (session.room.round && session.room.settings.nextSeconds) || AUTO_START_SECONDS,
  );
  const element = form("starter", () => attempt(session.send({ type: "start" })), start, waiting, countdown.element);

  function update() {
    const { room } = session;
    setText(start, describeStart(room));
    setText(waiting, describeWait(room));
    // Where words were missed, a teacher's first choice is to play those again.
    start.classList.toggle("primary", !(room.settings.teacher && room.match.missed));
    start.hidden = !isHost(session);
    waiting.hidden = isHost(session);
    countdown.update();
  }
  return { element, update };
}
