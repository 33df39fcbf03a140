/** @import { App } from "../router.js" */
/** @import { Session } from "../state/session.js" */
import { t } from "../i18n/i18n.js";
import { describeProgress } from "../i18n/narration.js";
import { holdAttention } from "../parts/attention.js";
import { board } from "../parts/board.js";
import { feed, latestChat } from "../parts/feed.js";
import { lobby } from "../parts/lobby.js";
import { players } from "../parts/players.js";
import { onPreferences } from "../state/preferences.js";
import { hasHostPowers } from "../state/roles.js";
import { button, iconButton } from "../ui/controls.js";
import { h, setAttributes, setText } from "../ui/dom.js";
import { attempt, onDemand } from "../ui/notices.js";
import { historyPanel } from "../ui/panel.js";

/**
 * @param {App} app
 * @param {AbortSignal} signal
 * @param {Session} session
 */
function topBar(app, signal, session) {
  const [progress, details] = [h("span"), h("small")];
  const menu = iconButton("menu", t("menu.title"), {
    onclick: () => onDemand(import("../dialogs/menu.js"), ({ openMenu }) => openMenu(app, session)),
  });
  const tools = iconButton("crown", t("host.title"), {
    onclick: () => onDemand(import("../dialogs/host-tools.js"), ({ openHostTools }) => openHostTools(session)),
  });
  // On a narrow screen the players and the chat hide behind this button.
  const panel = iconButton("chat", t("room.panel"), { class: "icon-button panel-toggle" });
  let isOpen = false;
  let read = latestChat(session);
  panel.onclick = historyPanel(signal, (open) => {
    isOpen = open;
    update();
  });

  function update() {
    const { room, you } = session;
    const audience = you ? room.watchers > 0 && t("room.watchers", { n: room.watchers }) : t("room.watching");
    setText(progress, describeProgress(room));
    setText(details, [room.code, room.locked && t("room.locked"), audience].filter(Boolean).join(" · "));
    tools.hidden = !hasHostPowers(session);
    if (isOpen) read = latestChat(session);
    setAttributes(panel, { "aria-expanded": `${isOpen}`, "data-unread": latestChat(session) !== read });
  }
  const title = h("h1", { tabindex: -1 }, progress, " ", details);
  return { element: h("header", { class: "bar" }, menu, title, tools, panel), update };
}

/** Offers company to someone alone in a quick match. @param {Session} session */
function botOffer(session) {
  const add = button(t("bot.add"), () => attempt(session.send({ type: "addBot", level: "medium" })), "small");
  const element = h("p", { class: "offer" }, h("span", {}, t("bot.offer")), add);
  function update() {
    const { room, you } = session;
    element.hidden = !you || !room.quick || room.players.some((player) => player.connected && player.id !== you);
  }
  return { element, update };
}

/**
 * A player's or a watcher's view of a room.
 * @param {App} app
 * @param {AbortSignal} signal
 * @param {Session} session
 * @returns {HTMLElement}
 */
export function roomScreen(app, signal, session) {
  const bar = topBar(app, signal, session);
  const [strip, roster] = [players(session, "strip"), players(session, "roster")];
  const [offer, talk] = [botOffer(session), feed(session)];
  const waitingRoom = session.room.round ? undefined : lobby(session, signal);
  const game = board(session, signal, "room");
  const main = h("main", {}, strip.element, offer.element, waitingRoom?.element, game.element);
  const side = h("aside", { class: "side" }, h("h2", {}, t("room.panel")), roster.element, talk.element);
  const element = h("div", { class: "room" }, bar.element, main, side);

  function update() {
    const { round, phase } = session.room;
    const focused = main.contains(document.activeElement) ? document.activeElement : null;
    setAttributes(element, { "data-phase": phase });
    game.element.hidden = !round;
    if (waitingRoom) waitingRoom.element.hidden = Boolean(round);
    if (round) game.update();
    else waitingRoom?.update();
    for (const part of [strip, roster, offer, talk]) part.update();
    bar.update();
    if (focused?.getClientRects().length === 0) rescueFocus();
  }

  /** When the control in use goes away, the focus moves on to what replaced it. */
  function rescueFocus() {
    /** @type {HTMLElement | null} */ (main.querySelector(".controls > :not([hidden]) > h2"))?.focus();
  }

  // A dialog gives the focus back to its button, which may be gone by then.
  const afterDialog = () => element.contains(document.activeElement) || rescueFocus();
  document.addEventListener("close", afterDialog, { capture: true, signal });

  session.onFrame(signal, update);
  onPreferences(update, signal);
  holdAttention(session, signal);
  return element;
}
