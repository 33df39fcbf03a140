/** @import { Leaving } from "../modes/mode.js" */
/** @import { App } from "../router.js" */
/** @import { Session } from "../state/session.js" */
import { t } from "../i18n/i18n.js";
import { modeOf } from "../modes/modes.js";
import { invite } from "../parts/lobby/invite.js";
import { rules } from "../parts/lobby/rules.js";
import { screenLink } from "../parts/lobby/screen-link.js";
import { backToGroup } from "../parts/room/way-back.js";
import { isGroupMember } from "../state/groups.js";
import { isTeacher } from "../state/roles.js";
import { forgetSeat } from "../state/seats.js";
import { button } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { attempt } from "../ui/notices.js";
import { preferenceControls } from "./preferences.js";

/** @param {Session} session @returns {Leaving} */
function leaving(session) {
  const { room } = session;
  // The room waits for its teacher, whose token is the only way back to it.
  if (isTeacher(session)) return { cost: "menu.teacherLeaveCost", done() {} };
  return modeOf(room).leaving?.(session) ?? { cost: "menu.leaveCost", done: () => forgetSeat(room.code) };
}

/**
 * @param {App} app
 * @param {Session} session
 */
function confirmLeaving(app, session) {
  const { cost, done } = leaving(session);
  async function leave() {
    if (!(await attempt(session.send({ type: "leave" })))) return;
    done();
    app.go("");
  }
  openDialog(
    t("menu.leave"),
    h("p", {}, t(cost)),
    button(t("menu.giveUpSeat"), leave, "danger"),
    button(t("menu.keepSeat"), () => app.go("")),
  );
}

/**
 * @param {App} app
 * @param {Session} session
 */
export function openMenu(app, session) {
  const { code } = session.room;
  const [summary, screen] = [rules(session), screenLink(session)];
  const hasCompany = !modeOf(session.room).invitesNobody?.(session.room);
  const ways = h(
    "div",
    { class: "row fill" },
    hasCompany && button(t("invite.title"), () => openDialog(t("invite.title"), invite(code)), "small"),
    hasCompany && screen.element,
    !session.you && hasCompany && button(t("menu.takeSeat"), () => app.go(`r/${code}`), "small"),
    isGroupMember(session)
      ? button(t("group.back"), () => backToGroup(session), "small")
      : button(t("menu.leave"), () => (session.you ? confirmLeaving(app, session) : app.go("")), "small danger"),
  );
  const preferences = preferenceControls(() => openMenu(app, session));
  const signal = openDialog(t("menu.title"), ways, preferences, h("hr"), summary.element);
  for (const part of [summary, screen]) session.watch(signal, part.update);
}
