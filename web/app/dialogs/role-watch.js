/** @import { Session } from "../state/session.js" */
import { isOwner, runsGame } from "../state/roles.js";
import { closeDialog, untilLastDialogCloses } from "../ui/dialog.js";

/** Closes the open dialog, or any that it leads to, once its tools are no longer the ones that we have. @param {Session} session */
export function closeWhenRoleChanges(session) {
  const role = () => (isOwner(session) ? "owner" : runsGame(session) ? "stand-in" : "guest");
  const before = role();
  session.watch(untilLastDialogCloses(), () => {
    if (role() !== before) closeDialog();
  });
}
