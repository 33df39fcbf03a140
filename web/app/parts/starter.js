/** @import { Session } from "../state/session.js" */
import { t } from "../i18n/i18n.js";
import { isHost, nameOf } from "../state/roles.js";
import { form, submitButton } from "../ui/controls.js";
import { h, setText } from "../ui/dom.js";
import { attempt } from "../ui/notices.js";
import { clock } from "./clock.js";

const AUTO_START_SECONDS = 5;

/** @param {import("../net/protocol.js").Room} room */
function describeWait({ round, match, settings }) {
  if (!round || match.over) return "start.soon";
  return settings.finale && match.played + 1 === (match.length ?? settings.rounds) ? "start.finale" : "start.nextSoon";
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
    const again = room.match.over
      ? "start.rematch"
      : (room.match.length ?? room.settings.rounds)
        ? "start.next"
        : "start.again";
    setText(start, t(room.round ? again : "start.first"));
    setText(waiting, room.startsAt ? t(describeWait(room)) : t("start.waiting", { name: nameOf(room, room.host) }));
    // Where words were missed, a teacher's first choice is to play those again.
    start.classList.toggle("primary", !(room.settings.teacher && room.match.missed));
    start.hidden = !isHost(session);
    waiting.hidden = isHost(session);
    countdown.update();
  }
  return { element, update };
}
