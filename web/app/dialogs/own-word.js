/** @import { Entry } from "../net/protocol.js" */
/** @import { Session } from "../state/session.js" */
import { t } from "../i18n/i18n.js";
import rules from "../net/rules.json";
import { secretWordFields } from "../parts/lobby/secret-word.js";
import { findPlayer } from "../state/roles.js";
import { button, form, submitButton } from "../ui/controls.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { attempt, toast } from "../ui/notices.js";

/** What was typed and not yet sent, so that closing the dialog loses nothing. @type {WeakMap<Session, Entry>} */
const drafts = new WeakMap();

/** Lets a player write, change or take back their word for the next match. @param {Session} session */
export async function openOwnWord(session) {
  const wrote = findPlayer(session.room, session.you)?.wrote;
  // Each new round clears our copy of the board, and a word that is still waiting is part of it.
  if (wrote && !session.board?.written) await attempt(session.send({ type: "board" }));
  const fields = secretWordFields(drafts.get(session) ?? (wrote ? session.board?.written : undefined));

  /** @param {Entry} entry */
  async function write(entry) {
    if (!(await attempt(session.send({ type: "writeWord", ...entry })))) return;
    drafts.delete(session);
    closeDialog();
  }

  const sheet = form(
    "stack",
    () => write(fields.entry()),
    ...fields.elements,
    submitButton(t("ownWord.submit")),
    wrote && button(t("ownWord.withdraw"), () => write({ word: "" }), "quiet"),
  );
  sheet.oninput = () => drafts.set(session, fields.entry());
  const signal = openDialog(t("ownWord.title"), h("p", {}, t("ownWord.how", { n: rules.points.friend })), sheet);
  fields.focus();
  session.watch(signal, () => {
    if (session.room.match.takesWords || !sheet.closest("dialog")?.open) return;
    closeDialog();
    if (drafts.has(session)) toast(t("ownWord.tooLate"));
  });
}
