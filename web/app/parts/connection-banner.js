/** @import { Session } from "../state/session.js" */
import { explain, t } from "../i18n/i18n.js";
import { h, setText } from "../ui/dom.js";

const headline = h("strong");
const cause = h("span");
document.body.append(h("div", { class: "connection", role: "status" }, headline, cause));

/**
 * Says so while the session is held up, and why if that is known.
 * @param {Session} session
 * @param {AbortSignal} signal
 */
export function showConnection(session, signal) {
  const say = (what = "", why = "") => {
    setText(headline, what);
    setText(cause, why);
  };
  signal.addEventListener("abort", () => say());
  session.watch(signal, () => {
    const { status, trouble } = session;
    if (!trouble && status !== "reconnecting") return say();
    say(t(status === "connecting" ? "app.connecting" : "app.reconnecting"), trouble ? explain(trouble) : "");
  });
}
