/** @import { App } from "../router.js" */
/** @import { Session } from "../state/session.js" */
import { factLine, t } from "../i18n/i18n.js";
import { describeProgress } from "../i18n/narration.js";
import { latestChat } from "../parts/room/feed.js";
import { backToGroup } from "../parts/room/way-back.js";
import { isGroupMember } from "../state/groups.js";
import { isOwner, mayPause, nameOf, standsIn } from "../state/roles.js";
import { iconButton } from "../ui/controls.js";
import { h, setAttributes, setText } from "../ui/dom.js";
import { onDemand, toast } from "../ui/notices.js";
import { historyPanel } from "../ui/panel.js";

/**
 * The top of a room: the menu, the round and the code, the host's tools and the chat's button.
 * @param {App} app
 * @param {AbortSignal} signal
 * @param {Session} session
 * @param {(open: boolean) => void} showPanel
 */
export function roomBar(app, signal, session, showPanel) {
  const [progress, details] = [h("span"), h("small")];
  const menu = iconButton("menu", t("menu.title"), {
    onclick: () => onDemand(import("../dialogs/menu.js"), ({ openMenu }) => openMenu(app, session)),
  });
  const tools = iconButton("crown", t("host.title"), {
    onclick: () => onDemand(import("../dialogs/host-tools.js"), ({ openHostTools }) => openHostTools(app, session)),
  });
  // On a narrow screen the players and the chat hide behind this button.
  const panel = iconButton("chat", t("room.panel"), { class: "icon-button panel-toggle" });
  const back = iconButton("close", t("group.back"), { onclick: () => backToGroup(session) });
  let isOpen = false;
  let wasStandingIn = false;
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
    const standingIn = standsIn(session);
    const role = standingIn && t("room.standingIn");
    // A long title would take a round's height.
    const name = room.phase === "lobby" && room.settings.title;
    setText(details, factLine([role, name, room.code, room.locked && t("room.locked"), audience]));
    tools.hidden = !(isOwner(session) || (standingIn && mayPause(room)));
    back.hidden = !isGroupMember(session);
    // In a group that is no news: whoever comes first hosts.
    if (standingIn && !wasStandingIn && back.hidden) toast(t("host.standIn", { name: nameOf(room, room.owner) }));
    wasStandingIn = standingIn;
    if (isOpen) read = latestChat(session);
    setAttributes(panel, { "aria-expanded": `${isOpen}`, "data-unread": latestChat(session) !== read });
  }
  const title = h("h1", { tabindex: -1 }, progress, " ", details);
  return { element: h("header", { class: "bar" }, menu, title, tools, panel, back), update };
}
