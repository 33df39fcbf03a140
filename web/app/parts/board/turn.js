/** @import { Room, Round } from "../../net/protocol.js" */
/** @import { Session } from "../../state/session.js" */
/** @import { Draft } from "./draft.js" */
import { t } from "../../i18n/i18n.js";
import { describeTurn } from "../../i18n/narration.js";
import { isMyMove, mayPickLetter } from "../../modes/moves.js";
import { isCrowdsTurn } from "../../state/audience.js";
import { isLastCall, LAST_CALL_SECONDS, solverPlace } from "../../state/last-call.js";
import { findPlayer, runsGame } from "../../state/roles.js";
import { button } from "../../ui/controls.js";
import { h, keyedList, setAttributes, setText } from "../../ui/dom.js";
import { attempt } from "../../ui/notices.js";
import { avatar } from "../people/avatar.js";
import { clock } from "./clock.js";

/** @param {Room} room */
const secondsOnClock = (room) =>
  isLastCall(room) ? LAST_CALL_SECONDS : (room.settings[isCrowdsTurn(room) ? "voteSeconds" : "turnSeconds"] ?? 0);

/**
 * The banner that says who the room is waiting for, and for how long.
 * @param {Session} session
 * @param {AbortSignal} signal
 * @param {Draft} draft
 */
export function turn(session, signal, draft) {
  const face = h("div", { class: "turn-face" });
  const showFace = keyedList(face, JSON.stringify, (/** @type {import("../people/avatar.js").Wearer} */ player) => ({
    element: avatar(player),
  }));
  const text = h("h2", { tabindex: -1 });
  const time = clock(
    session,
    signal,
    () => session.room.round?.deadline ?? 0,
    () => secondsOnClock(session.room),
  );
  const solve = button("", () => draft.toggle(), "small solve");
  // It stands across from "I know it!", so that a tap that was meant for that cannot spend the try.
  const giveUp = button(t("lastCall.giveUp"), () => attempt(session.send({ type: "giveUp" })), "small");
  const back = button(t("turn.back"), () => attempt(session.send({ type: "back" })), "small");
  const unpause = button(t("host.unpause"), () => attempt(session.send({ type: "unpause" })), "small");
  const element = h("div", { class: "turn" }, face, giveUp, text, solve, back, unpause, time.element);

  /** @param {Round} round */
  function update(round) {
    const { room, you } = session;
    const player = findPlayer(room, round.turn);
    const mine = isMyMove(session);
    const buzzing = !mine && !draft.isOpen;
    showFace(player ? [player] : []);
    setText(text, describeTurn(session));
    setAttributes(element, {
      "data-mine": mine,
      "data-drafting": draft.isOpen && !isLastCall(room),
      "data-safe": Boolean(solverPlace(room, you)),
      hidden: room.phase === "over",
    });
    back.hidden = !findPlayer(room, you)?.idle;
    solve.hidden = !draft.isAllowed || !back.hidden || isLastCall(room);
    giveUp.hidden = !draft.isAllowed || !isLastCall(room);
    solve.classList.toggle("primary", buzzing);
    const wayBack = mayPickLetter(session) ? "solve.letters" : "solve.cancel";
    setText(solve, t(draft.isOpen ? wayBack : buzzing ? "solve.buzz" : "solve.open"));
    unpause.hidden = !(room.paused && runsGame(session));
    time.update();
  }
  return { element, update };
}
