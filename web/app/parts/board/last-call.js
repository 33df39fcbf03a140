/** @import { Room } from "../../net/protocol.js" */
/** @import { Session } from "../../state/session.js" */
import { listOf, t } from "../../i18n/i18n.js";
import { isLastCall, LAST_CALL_SECONDS } from "../../state/last-call.js";
import { findPlayer } from "../../state/roles.js";
import { h, setText } from "../../ui/dom.js";
import { clock } from "./clock.js";

const MOST_NAMED = 2;

/** One who has left has no name any more, and then they are only counted. @param {Room} room */
function describeSolvers(room) {
  const solvers = room.round?.solvers ?? [];
  const names = solvers.flatMap((id) => findPlayer(room, id)?.name ?? []);
  const n = solvers.length;
  return t(n > MOST_NAMED || names.length < n ? "lastCall.many" : "lastCall.have", { n, names: listOf(names) });
}

/**
 * The countdown, and who has the word. It takes the picture's place, since no more chances can be lost.
 * @param {Session} session
 * @param {AbortSignal} signal
 */
export function lastCall(session, signal) {
  const deadline = () => (isLastCall(session.room) && session.room.round?.deadline) || 0;
  const countdown = clock(session, signal, deadline, () => LAST_CALL_SECONDS);
  const solvers = h("p");
  const text = h("div", {}, h("strong", {}, t("lastCall.title")), solvers);
  const element = h("div", { class: "last-call" }, countdown.element, text);

  function update() {
    element.hidden = !isLastCall(session.room);
    if (element.hidden) return;
    setText(solvers, describeSolvers(session.room));
    countdown.update();
  }
  return { element, update };
}
