// Lends the teacher's own device to the class, and takes it back.
/** @import { App } from "../router.js" */
import { t } from "../i18n/i18n.js";
import { currentLoan, keepLoan } from "../state/lending.js";
import { field, form, plainInput, submitButton } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { h, setText } from "../ui/dom.js";

/** From this many wrong PINs on, each is followed by a wait. */
const FREE_TRIES = 3;
const WAIT_MS = 60_000;

/** @param {string} [look] */
const pinInput = (look) => plainInput({ class: look, inputmode: "numeric", pattern: "[0-9]{4,}", required: true });

/**
 * @param {App} app
 * @param {string} room
 */
export function openLending(app, room) {
  const pin = pinInput();
  const problem = h("p", { class: "problem", role: "alert" });
  function lend() {
    if (keepLoan({ room, pin: pin.value })) return app.retry();
    keepLoan({});
    setText(problem, t("loan.noStorage"));
  }
  openDialog(
    t("loan.lend"),
    h("p", {}, t("loan.how")),
    form("stack", lend, field(t("loan.newPin"), pin), problem, submitButton(t("loan.go"))),
  );
}

/** @param {App} app */
export function openTakingBack(app) {
  const pin = pinInput("masked");
  const problem = h("p", { class: "problem", role: "alert" });
  function check() {
    const loan = currentLoan();
    const [typed, wait] = [pin.value, (loan.waitUntil ?? 0) - Date.now()];
    pin.value = "";
    if (wait > 0) return setText(problem, t("error.retryIn", { n: Math.ceil(wait / 1000) }));
    if (typed === loan.pin) {
      keepLoan({});
      return app.retry();
    }
    const wrong = (loan.wrong ?? 0) + 1;
    keepLoan({ ...loan, wrong, waitUntil: wrong < FREE_TRIES ? 0 : Date.now() + WAIT_MS });
    setText(problem, t("loan.wrongPin"));
  }
  openDialog(t("loan.teacher"), form("stack", check, field(t("loan.pin"), pin), problem, submitButton(t("loan.back"))));
}
