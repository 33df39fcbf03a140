/** @import { Session } from "../state/session.js" */
import { t } from "../i18n/i18n.js";
import { gamePicker } from "../parts/lobby/game-picker.js";
import { button } from "../ui/controls.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { attempt } from "../ui/notices.js";

/** The lobby's cards, between rounds. @param {Session} session */
export function openGame(session) {
  // The next round would start, and close this, before anything had been chosen. Starting it ends the pause.
  const holding = Boolean(session.room.round && session.room.startsAt);
  if (holding) attempt(session.send({ type: "pause" }));
  function done() {
    if (holding) attempt(session.send({ type: "unpause" }));
    closeDialog();
  }
  const picker = gamePicker(session);
  const signal = openDialog(t("lobby.change"), picker.element, button(t("app.done"), done, "primary"));
  session.watch(signal, () =>
    session.room.phase === "playing" || session.room.phase === "setting" ? closeDialog() : picker.update(),
  );
}
