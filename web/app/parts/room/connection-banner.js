/** @import { Session } from "../../state/session.js" */
import { explain, t } from "../../i18n/i18n.js";
import { h, setAttributes, setText } from "../../ui/dom.js";

const headline = h("strong");
const cause = h("span");
const banner = h("div", { class: "connection", role: "status", "data-quiet": true }, headline, cause);
document.body.append(banner);

/**
 * Says so while the session is held up, and why if that is known.
 * @param {Session} session
 * @param {AbortSignal} signal
 */
export function showConnection(session, signal) {
  const say = (what = "", why = "") => {
    setAttributes(banner, { "data-quiet": !what });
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
