// Where a group's link opens: today's word, the week's table, and the way into a live game.
/** @import { App } from "../router.js" */
/** @import { Session } from "../state/session.js" */
/** @import { Table } from "./table.js" */
import { t } from "../i18n/i18n.js";
import { inviteLink } from "../parts/lobby/invite.js";
import { gameName } from "../state/roles.js";
import { button, iconButton } from "../ui/controls.js";
import { h, setText } from "../ui/dom.js";
import { announce, attempt } from "../ui/notices.js";
import { shareAndCopy } from "../ui/share.js";
import { namesOf } from "./members.js";
import { reminder } from "./reminder.js";
import { followTable } from "./table.js";
import { todayCard } from "./today.js";
import { openGroupMenu } from "./tools.js";
import { weekCard } from "./week.js";

/**
 * @param {App} app
 * @param {Session} session
 */
function groupBar(app, session) {
  const [name, size] = [h("bdi"), h("small")];
  const menu = iconButton("menu", t("menu.title"), { onclick: () => openGroupMenu(app, session) });
  const home = iconButton("close", t("notice.home"), { onclick: () => app.go("") });
  function update() {
    const { settings, code, members = [] } = session.room;
    setText(name, settings.title || code);
    setText(size, t("group.members", { n: members.length }));
    document.title = `${name.textContent} · ${gameName(session.room)}`;
  }
  return { element: h("header", { class: "bar" }, menu, h("h1", { tabindex: -1 }, name, " ", size), home), update };
}

/** Stays at the foot of the screen, and lights up while somebody is in the live game. @param {Session} session */
function liveBar(session) {
  const news = h("p");
  const join = button("", () => attempt(session.send({ type: "playLive" })));
  const element = h("footer", { class: "live" }, news, join);
  function update() {
    const { room } = session;
    const ids = room.players.filter(({ bot, crowd, connected }) => connected && !bot && !crowd).map(({ id }) => id);
    const isOn = ids.length > 0;
    const text = isOn ? t("group.liveNow", { names: namesOf(room, ids) }) : t("group.liveHow");
    if (isOn && !element.classList.contains("accent")) announce(text);
    element.classList.toggle("accent", isOn);
    setText(news, text);
    setText(join, t(isOn ? "group.joinLive" : "group.playLive"));
  }
  return { element, update };
}

/**
 * @param {App} app
 * @param {AbortSignal} signal
 * @param {Session} session
 * @returns {HTMLElement}
 */
export function groupScreen(app, signal, session) {
  const [bar, live] = [groupBar(app, session), liveBar(session)];
  const [today, week] = [todayCard(app, session), weekCard(session)];
  /** @type {Table | undefined} */
  let table;
  let link = "";
  inviteLink(session.room.code).then((address) => {
    link = address;
  });
  const sharing = shareAndCopy(() => (table ? reminder(session.room, table, link) : link));
  today.element.append(sharing);
  const cards = h("div", { class: "group-cards", hidden: true }, today.element, week.element);

  function update() {
    bar.update();
    live.update();
    if (!table) return;
    cards.hidden = false;
    // Once we have played, the next thing to do is to remind the others.
    const { waiting, today: played } = table;
    const remindsOthers = !waiting.includes(session.you) && (waiting.length > 0 || played.length === 1);
    sharing.querySelector("button")?.classList.toggle("primary", remindsOthers);
    today.update(table);
    week.update(table);
  }

  followTable(session, signal, (latest) => {
    table = latest;
    update();
  });
  session.onFrame(signal, update);
  return h("div", { class: "room group" }, bar.element, h("main", {}, cards), live.element);
}
