// A tablet that was put down must not seat the next child as the last one.
/** @import { Session } from "../state/session.js" */
import { t } from "../i18n/i18n.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";

const ASK_AFTER_MS = 2 * 60_000;
const SIGN_OUT_AFTER_MS = 30 * 60_000;
const RECHECK_MS = 1000;

/**
 * Asks who is there once the tablet has lain untouched, and in the end signs the pupil out.
 * @param {Session} session
 * @param {AbortSignal} signal
 * @param {{ name: () => string, isInLesson: () => boolean, signOut: () => void }} pupil
 */
export function askWhenIdle(session, signal, { name, isInLesson, signOut }) {
  let touchedAt = Date.now();
  /** A pupil who follows a lesson may go minutes without a move, but is there for as long as it moves on. */
  let lessonMovedAt = 0;
  const question = h("h2", { id: "still-you" });
  const yes = button(t("pupil.stillMe"), carryOn, "large");
  const answers = [button(t("pupil.next"), signOut, "primary large"), yes];
  const dialog = h(
    "dialog",
    { role: "alertdialog", "aria-labelledby": question.id },
    h("div", { class: "card still-you" }, question, ...answers),
  );

  function carryOn() {
    touchedAt = Date.now();
    dialog.close();
  }

  // By the calendar, since timers stand still while a tablet sleeps. Escape is no answer, so it comes back.
  function check() {
    const now = Date.now();
    if (now - touchedAt >= SIGN_OUT_AFTER_MS) return signOut();
    if (dialog.open || now - Math.max(touchedAt, lessonMovedAt) < ASK_AFTER_MS) return;
    question.textContent = t("pupil.stillYou", { name: name() });
    document.body.append(dialog);
    dialog.showModal();
  }

  function touch() {
    check();
    if (!dialog.open) touchedAt = Date.now();
  }

  for (const type of ["pointerdown", "keydown", "click"]) addEventListener(type, touch, { capture: true, signal });
  document.addEventListener("visibilitychange", check, { signal });
  session.watch(signal, (event) => {
    // A lesson that begins at a tablet which nobody has answered for does not answer for it.
    if (event && isInLesson() && Date.now() - Math.max(touchedAt, lessonMovedAt) < ASK_AFTER_MS)
      lessonMovedAt = Date.now();
  });
  const checking = setInterval(check, RECHECK_MS);
  signal.addEventListener("abort", () => {
    clearInterval(checking);
    dialog.remove();
  });
}
