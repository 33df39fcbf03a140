/** @import { Room } from "../../net/protocol.js" */
/** @import { Session } from "../../state/session.js" */
import { listOf, t } from "../../i18n/i18n.js";
import { isLastCall, LAST_CALL_SECONDS } from "../../state/last-call.js";
import { nameOf } from "../../state/roles.js";
import { h, setText } from "../../ui/dom.js";
import { clock } from "./clock.js";

const MOST_NAMED = 2;

/** @param {Room} room */
function describeSolvers(room) {
  const names = (room.round?.solvers ?? []).map((id) => nameOf(room, id));
  return t(names.length > MOST_NAMED ? "lastCall.many" : "lastCall.have", { n: names.length, names: listOf(names) });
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
