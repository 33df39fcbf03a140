/** @import { Session } from "../../state/session.js" */
import { t } from "../../i18n/i18n.js";
import { h, setAttributes, setText } from "../../ui/dom.js";

const URGENT_SECONDS = 5;

/**
 * Counts down to a moment on the server's clock, whatever the device's says.
 * @param {Session} session
 * @param {AbortSignal} signal
 * @param {() => number} deadline 0 hides the clock.
 * @param {() => number} fullSeconds
 */
export function clock(session, signal, deadline, fullSeconds) {
  const element = h("span", { class: "clock", role: "timer" });

  function update() {
    const left = Math.max(0, deadline() - session.now()) / 1000;
    const n = Math.ceil(left);
    setText(element, n < 100 ? `${n}` : `${Math.round(n / 60)}′`);
    setAttributes(element, {
      hidden: !deadline() || session.isInOutage, // the turn gets a fresh clock afterwards
      "aria-label": t("turn.secondsLeft", { n }),
      "data-urgent": n <= URGENT_SECONDS && fullSeconds() > URGENT_SECONDS,
    });
    element.style.setProperty("--left", `${Math.min(1, left / (fullSeconds() || 1))}turn`);
  }

  const ticking = setInterval(update, 250);
  signal.addEventListener("abort", () => clearInterval(ticking));
  return { element, update };
}
