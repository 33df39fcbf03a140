/** @import { Session } from "../state/session.js" */
import { writtenIn } from "../i18n/direction.js";
import { t } from "../i18n/i18n.js";
import { viewOf } from "../modes/modes.js";
import { may } from "../state/roles.js";
import { field, form, plainInput, submitButton } from "../ui/controls.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { attempt } from "../ui/notices.js";

/**
 * Solves with a form of the word that the tiles cannot hold, such as "color" for COLOUR.
 * @param {Session} session
 * @param {string} cost What a wrong word costs.
 */
export function openOtherForm(session, cost) {
  const word = plainInput({ ...writtenIn(session.room.settings.language), required: true, autocapitalize: "off" });
  const send = async () => (await attempt(session.send({ type: "solve", word: word.value }))) && closeDialog();
  const signal = openDialog(
    t("solve.otherForm"),
    form(
      "stack",
      send,
      field(t("solve.whole"), word),
      h("p", { class: "hint" }, cost),
      submitButton(t("solve.submit")),
    ),
  );
  word.focus();

  // Play goes on meanwhile, and what was meant for one word must not be sent for the next.
  const number = viewOf(session)?.number;
  session.watch(signal, () => {
    const { paused, phase } = session.room;
    const mayYet = may(session, "solve") || (paused && phase === "playing");
    if (viewOf(session)?.number !== number || !mayYet) closeDialog();
  });
}
