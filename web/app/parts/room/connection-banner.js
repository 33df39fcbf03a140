/** @import { Refusal } from "../../net/api.js" */
/** @import { Session } from "../../state/session.js" */
import { explain, t } from "../../i18n/i18n.js";
import { h, setAttributes, setText } from "../../ui/dom.js";

/** With these the server says how to set its proxy up, in English. That is nothing for a player to act on. */
const FOR_OPERATORS = ["origin", "upgrade"];

const [headline, cause, label, advice] = [h("strong"), h("span"), h("summary"), h("p", { dir: "auto" })];
const details = h("details", { hidden: true }, label, advice);
const banner = h("div", { class: "connection", role: "status", "data-quiet": true }, headline, cause, details);
document.body.append(banner);

/**
 * @param {string} what
 * @param {Refusal | null} [trouble]
 */
function say(what, trouble) {
  const forOperator = trouble && FOR_OPERATORS.includes(trouble.code) ? `${explain(trouble)} ${trouble.message}` : "";
  setAttributes(banner, { "data-quiet": !what });
  setText(headline, what);
  setText(cause, trouble?.code === "upgrade" ? t("app.blocked") : trouble ? explain(trouble) : "");
  setText(label, forOperator && t("app.forOperator"));
  setText(advice, forOperator);
  details.hidden = !forOperator;
}

/**
 * Says so while the session is held up, and why if that is known.
 * @param {Session} session
 * @param {AbortSignal} signal
 */
export function showConnection(session, signal) {
  signal.addEventListener("abort", () => say(""));
  session.watch(signal, () => {
    const { status, trouble } = session;
    if (session.isInOutage) say(t("app.outage"), trouble);
    else if (status === "ended" || (!trouble && status !== "reconnecting")) say("");
    else say(t(status === "connecting" ? "app.connecting" : "app.reconnecting"), trouble);
  });
}
