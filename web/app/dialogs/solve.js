/** @import { Session } from "../state/session.js" */
import { t } from "../i18n/i18n.js";
import { modeOf } from "../modes/modes.js";
import { field, form, plainInput, submitButton } from "../ui/controls.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { h, setText } from "../ui/dom.js";
import { attempt } from "../ui/notices.js";

/** Asks for the whole word, and says first what a miss costs. @param {Session} session */
export function openSolve(session) {
  const { round, settings } = session.room;
  if (!round) return;
  const cost = modeOf(session.room).wrongWordCost?.(settings) ?? `solve.${settings.wrongWord}`;
  const word = plainInput({
    required: true,
    autofocus: true,
    autocapitalize: "characters",
    "aria-describedby": "cost",
  });
  // A phone's keyboard covers the board, so the dialog repeats it.
  const pattern = h("p", { class: "pattern", "aria-hidden": true });

  const submit = async () => {
    if (await attempt(session.send({ type: "solve", word: word.value, round: round.number }))) closeDialog();
  };
  const signal = openDialog(
    t("solve.title"),
    form(
      "stack",
      submit,
      pattern,
      field(t("solve.word"), word),
      h("p", { id: "cost", class: "warning" }, t(cost)),
      submitButton(t("solve.submit")),
    ),
  );
  session.watch(signal, () => {
    setText(pattern, session.room.round?.mask.join("") ?? "");
    if (session.room.phase !== "playing") closeDialog();
  });
}
