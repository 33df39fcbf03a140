// A group's menu: inviting and leaving, and for its owner renaming, removing and deleting.
/** @import { Member } from "../net/protocol.js" */
/** @import { App } from "../router.js" */
/** @import { Session } from "../state/session.js" */
import { preferenceControls } from "../dialogs/preferences.js";
import { t } from "../i18n/i18n.js";
import { invite } from "../parts/lobby/invite.js";
import { isOwner, nameOf } from "../state/roles.js";
import { forgetSeat } from "../state/seats.js";
import { button, field, form, submitButton } from "../ui/controls.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { h, keyedList, setAttributes } from "../ui/dom.js";
import { attempt } from "../ui/notices.js";
import { ask } from "../ui/question.js";
import { memberTag } from "./members.js";

/**
 * @param {string} heading
 * @param {string} label
 * @param {string | undefined} value
 * @param {(name: string) => Promise<unknown>} rename
 */
function openRenaming(heading, label, value, rename) {
  const name = h("input", { value, required: true, pattern: ".*\\S.*", maxlength: 60, autocomplete: "off" });
  const save = async () => (await attempt(rename(name.value.trim()))) && closeDialog();
  openDialog(heading, form("stack", save, field(label, name), submitButton(t("settings.save"))));
}

/** @param {Session} session */
function openMembers(session) {
  /** @param {Member} member */
  async function remove({ id, name }) {
    if (await ask(t("group.removeQuestion", { name }), t("group.remove")))
      attempt(session.send({ type: "kick", player: id }));
  }

  /** @param {Member & { removed?: boolean }} member */
  function action(member) {
    if (member.id === session.room.owner) return h("small", {}, t("group.owner"));
    if (!isOwner(session)) return undefined;
    const readmit = () => attempt(session.send({ type: "readmit", player: member.id }));
    const label = t(member.removed ? "host.readmit" : "group.remove");
    const element = button(label, member.removed ? readmit : () => remove(member), "small");
    setAttributes(element, { "aria-label": `${label}: ${member.name}` });
    return element;
  }

  const list = h("ul", { class: "listing" });
  const show = keyedList(
    list,
    (/** @type {Member & { removed?: boolean }} */ member) => JSON.stringify([member, session.room.owner]),
    (member) => ({ element: h("li", {}, memberTag(member), action(member)) }),
  );
  session.watch(openDialog(t("group.membersTitle"), list), () => {
    const { members = [], kicked } = session.room;
    show([...members, ...(isOwner(session) ? kicked : []).map((member) => ({ ...member, removed: true }))]);
  });
}

/**
 * @param {App} app
 * @param {Session} session
 */
export function openGroupMenu(app, session) {
  const { room, you } = session;
  const { title } = room.settings;

  /**
   * @param {"leave" | "deleteRoom"} type
   * @param {string} label
   * @param {string} question
   */
  function exit(type, label, question) {
    async function press() {
      if (!(await ask(question, label)) || !(await attempt(session.send({ type })))) return;
      forgetSeat(room.code);
      app.go("");
    }
    return button(label, press, "small danger");
  }

  const renameGroup = () =>
    openRenaming(t("group.rename"), t("group.name"), title, (name) =>
      session.send({ type: "configure", settings: { title: name } }),
    );
  const renameMe = () =>
    openRenaming(t("group.renameMe"), t("home.name"), nameOf(room, you), (name) =>
      session.send({ type: "rename", name }),
    );
  const owns = isOwner(session);
  openDialog(
    t("menu.title"),
    h(
      "div",
      { class: "row fill" },
      button(t("invite.title"), () => openDialog(t("invite.title"), invite(room.code)), "small"),
      button(t("group.membersTitle"), () => openMembers(session), "small"),
      button(t("group.renameMe"), renameMe, "small"),
      owns && button(t("group.rename"), renameGroup, "small"),
    ),
    preferenceControls(() => openGroupMenu(app, session)),
    h("hr"),
    h(
      "div",
      { class: "row fill" },
      exit("leave", t("group.leave"), t(owns ? "group.ownerLeaveQuestion" : "group.leaveQuestion", { name: title })),
      owns && exit("deleteRoom", t("group.delete"), t("keeping.deleteQuestion", { name: title })),
    ),
    h("p", { class: "hint" }, t("group.lasts")),
  );
}
