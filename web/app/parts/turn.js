/** @import { Round } from "../net/protocol.js" */
/** @import { Session } from "../state/session.js" */
import { openSolve } from "../dialogs/solve.js";
import { t } from "../i18n/i18n.js";
import { describeTurn } from "../i18n/narration.js";
import { isMyMove } from "../modes/moves.js";
import { findPlayer, hasHostPowers, may } from "../state/roles.js";
import { button } from "../ui/controls.js";
import { h, setAttributes, setText } from "../ui/dom.js";
import { attempt } from "../ui/notices.js";
import { avatars } from "./avatar.js";
import { clock } from "./clock.js";

/**
 * The banner that says who the room is waiting for, and for how long.
 * @param {Session} session
 * @param {AbortSignal} signal
 */
export function turn(session, signal) {
  const face = avatars("turn-face");
  const text = h("h2", { tabindex: -1 });
  const time = clock(
    session,
    signal,
    () => session.room.round?.deadline ?? 0,
    () => session.room.settings.turnSeconds,
  );
  // Not on demand: a word typed while the dialog was still loading would be guessed letter by letter.
  const solve = button(t("solve.open"), () => openSolve(session), "small");
  const back = button(t("turn.back"), () => attempt(session.send({ type: "back" })), "small");
  const unpause = button(t("host.unpause"), () => attempt(session.send({ type: "unpause" })), "small");
  const element = h("div", { class: "turn" }, face.element, text, solve, back, unpause, time.element);

  /** @param {Round} round */
  function update(round) {
    const { room, you } = session;
    const player = findPlayer(room, round.turn);
    face.show(player ? [player] : []);
    setText(text, describeTurn(session));
    setAttributes(element, { "data-mine": isMyMove(session), hidden: room.phase === "over" });
    back.hidden = !findPlayer(room, you)?.idle;
    solve.hidden = room.phase !== "playing" || !may(session, "solve") || !back.hidden;
    unpause.hidden = !(room.paused && hasHostPowers(session));
    time.update();
  }
  return { element, update };
}
