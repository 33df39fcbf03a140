// Passing messages: toasts for the eye, announcements for screen readers.
/** @import { Child } from "./dom.js" */
import { explain, t } from "../i18n/i18n.js";
import { isReachable } from "../net/api.js";
import { button } from "./controls.js";
import { h } from "./dom.js";
import { withStyles } from "./styles.js";

const KEPT_ANNOUNCEMENTS = 5;
const announcer = h("div", { class: "visually-hidden announcer", "aria-live": "polite" });
document.body.append(announcer);

/** @param {string} text */
export function announce(text) {
  announcer.append(h("p", {}, text));
  if (announcer.children.length > KEPT_ANNOUNCEMENTS) announcer.firstChild?.remove();
}

/** For a device that changes hands, or a word that is covered: a screen reader can browse what was said. */
export function clearNotices() {
  announcer.replaceChildren();
  document.querySelector(".toast")?.remove();
}

/**
 * @param {string} text
 * @param {Child} [action]
 */
export function toast(text, action) {
  document.querySelector(".toast")?.remove();
  const element = h("div", { class: "toast", role: "alert" }, h("span", {}, text), action);
  // Everything outside an open dialog lies beneath it.
  (document.querySelector("dialog[open]") ?? document.body).append(element);
  setTimeout(() => element.remove(), action ? 20_000 : 3000 + 50 * text.length);
}

/** Says on screen why a request was refused. Resolves to whether it succeeded. @param {Promise<unknown>} request */
export const attempt = (request) =>
  request.then(
    () => true,
    (error) => {
      toast(explain(error));
      return false;
    },
  );

/** Without the server, a reload would end on the browser's own error page. @param {() => void} then */
const ifReachable = async (then) => ((await isReachable()) ? then() : toast(t("error.unreachable")));

/** @param {string} kind */
export const reloadButton = (kind) => button(t("app.reload"), () => ifReachable(() => location.reload()), kind);

/**
 * Uses a module that is not part of the first load. After an upgrade or a lost
 * connection it may be out of reach, and only a reload tries again.
 * @template Module
 * @param {Promise<Module>} loading
 * @param {(module: Module) => unknown} use
 */
export const onDemand = (loading, use) =>
  withStyles("later", loading).then(use, () => ifReachable(() => toast(t("app.stale"), reloadButton("small"))));
