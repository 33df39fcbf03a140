/** @import { Refusal } from "../net/api.js" */
/** @import { App } from "../router.js" */
import { explain, t } from "../i18n/i18n.js";
import { tileText } from "../parts/board/word.js";
import { partySettings } from "../state/party.js";
import { preferences } from "../state/preferences.js";
import { gameName } from "../state/roles.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { attempt, reloadButton } from "../ui/notices.js";

const OVERLAY_RETRY_MS = 5000;

export const waitingScreen = () =>
  h("main", { class: "notice waiting" }, tileText("___", t("app.connecting")), h("h1", {}, t("app.connecting")));

/** In place of a screen whose code could not be fetched. Only a reload makes a browser try again. */
export const staleScreen = () =>
  h("main", { class: "notice" }, h("h1", { tabindex: -1 }, t("app.stale")), reloadButton("primary"));

/**
 * Nobody can press a button on an overlay, so it tries again by itself for as long as that may help.
 * @param {App} app
 * @param {AbortSignal} signal
 * @param {Refusal} cause
 */
function retryIfOverlay(app, signal, { code }) {
  if (!document.documentElement.hasAttribute("data-overlay") || ["room_not_found", "kicked"].includes(code)) return;
  const timer = setTimeout(() => {
    history.replaceState(null, ""); // its pass was of no use
    app.retry();
  }, OVERLAY_RETRY_MS);
  signal.addEventListener("abort", () => clearTimeout(timer));
}

/**
 * Says why we are not in the room, and offers the way on.
 * @param {App} app
 * @param {AbortSignal} signal
 * @param {Refusal} cause
 */
export function noticeScreen(app, signal, cause) {
  retryIfOverlay(app, signal, cause);
  const gone = cause.code === "room_not_found";
  const replaced = cause.code === "replaced";
  const title = t(gone ? "notice.gone" : replaced ? "notice.replaced" : "notice.refused");
  const { name, wordLanguage } = preferences;
  const newRoom = async () =>
    name ? attempt(app.enter({ type: "create", name, settings: await partySettings(wordLanguage) })) : app.go("");

  document.title = `${title} · ${gameName()}`;
  return h(
    "main",
    { class: "notice" },
    h("div", { "aria-hidden": true }, tileText("_?_", "")),
    h("h1", { tabindex: -1 }, title),
    h("p", {}, explain(cause)),
    gone
      ? button(t("home.create"), newRoom, "primary")
      : button(t(replaced ? "notice.takeBack" : "notice.retry"), app.retry, "primary"),
    button(t("notice.home"), () => app.go(""), "quiet"),
  );
}
