/** @import { Session } from "../../state/session.js" */
/** @import { Draft } from "./draft.js" */
import { directionOf } from "../../i18n/direction.js";
import { t } from "../../i18n/i18n.js";
import { modeOf } from "../../modes/modes.js";
import { isLastCall } from "../../state/last-call.js";
import { form, iconButton, submitButton } from "../../ui/controls.js";
import { h, setAttributes, setText } from "../../ui/dom.js";
import { onDemand } from "../../ui/notices.js";
import { closePanel } from "../../ui/panel.js";
import { isForTheGame } from "./typing.js";

/** @param {Session} session */
function describeCost({ room }) {
  const { settings } = room;
  if (isLastCall(room)) return t("solve.barred");
  return t(modeOf(room).wrongWordCost?.(settings) ?? (settings.buzz ? "solve.barred" : `solve.${settings.wrongWord}`));
}

/**
 * What goes with a draft: the cost of a miss, and the buttons that erase and send. Enter, Backspace and Escape work too.
 * @param {Session} session
 * @param {AbortSignal} signal
 * @param {Draft} draft
 */
export function solveBar(session, signal, draft) {
  const cost = h("p", { id: "solve-cost" });
  const erase = iconButton("erase", t("solve.erase"), { class: "icon-button erase", onclick: () => draft.erase() });
  const otherForm = iconButton("pencil", t("solve.otherForm"), {
    onclick() {
      draft.toggle();
      onDemand(import("../../dialogs/other-form.js"), ({ openOtherForm }) =>
        openOtherForm(session, describeCost(session)),
      );
    },
  });
  const send = submitButton(t("solve.submit"));
  const element = form("solve-bar", () => draft.send(), cost, otherForm, send, erase);
  setAttributes(send, { "aria-describedby": cost.id });
  // The button has the focus while a phrase is typed, and its spaces must not press it.
  send.addEventListener("keyup", (event) => event.key === " " && event.preventDefault());

  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    if (!draft.isAllowed || !isForTheGame(event)) return;
    // Enter still presses a focused button. A letter key has nothing to add to a finished draft, though.
    const controls = draft.isComplete ? "a, button:not(.key)" : "a, button";
    const enter = event.key === "Enter" && !event.repeat && !document.activeElement?.matches(controls);
    if (enter && draft.isOpen) send.click();
    else if (enter || (event.key === "Escape" && draft.isOpen)) draft.toggle();
    else if (event.key === "Backspace" && draft.isOpen) draft.erase();
    else return;
    event.preventDefault();
  }
  document.addEventListener("keydown", onKeyDown, { signal });

  function update() {
    const opening = draft.isOpen && element.hidden;
    element.hidden = !draft.isOpen;
    erase.dir = directionOf(session.room.settings.language);
    otherForm.hidden = !session.room.settings.otherForms;
    setText(cost, describeCost(session));
    // Not "disabled", which would drop the focus.
    setAttributes(send, { "aria-disabled": !draft.isComplete });
    // The last call opens it unasked, and must not pull the caret out of a line of chat.
    if (!opening || (isLastCall(session.room) && document.activeElement?.matches("input"))) return;
    // On a phone the open chat hides this bar and the keys.
    if (element.isConnected && element.getClientRects().length === 0) closePanel();
    send.focus({ preventScroll: true });
  }
  return { element, update };
}
