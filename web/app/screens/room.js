/** @import { RoomEvent } from "../net/protocol.js" */
/** @import { App } from "../router.js" */
/** @import { Session } from "../state/session.js" */
import { t } from "../i18n/i18n.js";
import { describeProgress } from "../i18n/narration.js";
import { holdAttention } from "../parts/attention.js";
import { board } from "../parts/board.js";
import { feed, latestChat } from "../parts/feed.js";
import { flyingPoints } from "../parts/flying-points.js";
import { lobby } from "../parts/lobby.js";
import { botOffer, lockOffer } from "../parts/offers.js";
import { players } from "../parts/players.js";
import { reactionBubbles } from "../parts/reactions.js";
import { teamScores } from "../parts/teams.js";
import { onPreferences } from "../state/preferences.js";
import { hasHostPowers, isTeacher } from "../state/roles.js";
import { iconButton } from "../ui/controls.js";
import { h, setAttributes, setText } from "../ui/dom.js";
import { onDemand } from "../ui/notices.js";
import { historyPanel } from "../ui/panel.js";

/**
 * @param {App} app
 * @param {AbortSignal} signal
 * @param {Session} session
 * @param {(open: boolean) => void} showPanel
 */
function topBar(app, signal, session, showPanel) {
  const [progress, details] = [h("span"), h("small")];
  const menu = iconButton("menu", t("menu.title"), {
    onclick: () => onDemand(import("../dialogs/menu.js"), ({ openMenu }) => openMenu(app, session)),
  });
  const tools = iconButton("crown", t("host.title"), {
    onclick: () => onDemand(import("../dialogs/host-tools.js"), ({ openHostTools }) => openHostTools(app, session)),
  });
  // On a narrow screen the players and the chat hide behind this button.
  const panel = iconButton("chat", t("room.panel"), { class: "icon-button panel-toggle" });
  let isOpen = false;
  let read = latestChat(session);
  panel.onclick = historyPanel(signal, (open) => {
    isOpen = open;
    showPanel(open);
    update();
  });

  function update() {
    const { room, you } = session;
    const audience = you ? room.watchers > 0 && t("room.watchers", { n: room.watchers }) : t("room.watching");
    setText(progress, describeProgress(room));
    setText(
      details,
      [room.settings.title, room.code, room.locked && t("room.locked"), audience].filter(Boolean).join(" · "),
    );
    tools.hidden = !hasHostPowers(session);
    if (isOpen) read = latestChat(session);
    setAttributes(panel, { "aria-expanded": `${isOpen}`, "data-unread": latestChat(session) !== read });
  }
  const title = h("h1", { tabindex: -1 }, progress, " ", details);
  return { element: h("header", { class: "bar" }, menu, title, tools, panel), update };
}

/**
 * A player's or a watcher's view of a room.
 * @param {App} app
 * @param {AbortSignal} signal
 * @param {Session} session
 * @returns {HTMLElement}
 */
export function roomScreen(app, signal, session) {
  const element = h("div", { class: "room" });
  const bar = topBar(app, signal, session, (open) => setAttributes(element, { "data-panel": open }));
  const [strip, roster] = [players(session, "strip", "room"), players(session, "roster", "room")];
  const [company, lock, talk] = [botOffer(session), lockOffer(session), feed(session)];
  const [teams, points, bubbles] = [teamScores(session), flyingPoints(session), reactionBubbles(session)];
  const waitingRoom = session.room.round ? undefined : lobby(session, signal);
  const game = board(session, signal, "room");
  const main = h(
    "main",
    {},
    teams.element,
    strip.element,
    company.element,
    lock.element,
    waitingRoom?.element,
    game.element,
  );
  const side = h("aside", { class: "side" }, h("h2", {}, t("room.panel")), roster.element, talk.element);
  element.append(bar.element, main, side, points.element, bubbles.element);

  let hasDesk = false;

  /** @param {RoomEvent[]} events */
  function update(events) {
    if (!hasDesk && isTeacher(session)) {
      hasDesk = true;
      onDemand(import("../parts/desk.js"), ({ desk }) => signal.aborted || main.append(desk(session, signal)));
    }
    const { round, phase } = session.room;
    setAttributes(element, { "data-phase": phase });
    game.element.hidden = !round;
    if (waitingRoom) waitingRoom.element.hidden = Boolean(round);
    if (round) game.update();
    else waitingRoom?.update();
    for (const part of [teams, strip, roster, company, lock, talk, points, bar]) part.update();
    bubbles.update(events);
  }

  /** When the control in use goes away, the focus moves on to what replaced it. */
  function rescueFocus() {
    /** @type {HTMLElement | null} */ (main.querySelector(".controls > :not([hidden]) > h2"))?.focus({
      preventScroll: true,
    });
  }

  // A browser drops the focus of a control that is hidden or removed, and not every browser says so.
  /** @type {Element | null} */
  let focused = null;
  element.addEventListener("focusin", () => {
    focused = main.contains(document.activeElement) ? document.activeElement : null;
  });
  const hiding = new MutationObserver(() => {
    const lost = [focused, document.body].includes(document.activeElement);
    if (lost && focused?.getClientRects().length === 0) rescueFocus();
  });
  hiding.observe(main, { subtree: true, childList: true, attributeFilter: ["hidden"] });

  // A dialog gives the focus back to its button, which may be gone by then.
  const afterDialog = () => element.contains(document.activeElement) || rescueFocus();
  document.addEventListener("close", afterDialog, { capture: true, signal });

  session.onFrame(signal, update);
  onPreferences(() => update([]), signal);
  holdAttention(session, signal);
  return element;
}
