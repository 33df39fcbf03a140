// What a host does with a room from week to week: name it, take it elsewhere, delete it.
/** @import { App } from "../router.js" */
/** @import { Session } from "../state/session.js" */
import { t } from "../i18n/i18n.js";
import { inviteLink } from "../parts/lobby/invite.js";
import { findSeat, forgetSeat } from "../state/seats.js";
import { button, field, form, submitButton } from "../ui/controls.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { attempt } from "../ui/notices.js";
import { ask } from "../ui/question.js";
import { shareButton } from "../ui/share.js";

/** @param {string} [title] */
export const titleInput = (title) => h("input", { value: title, maxlength: 60, autocomplete: "off" });

/** @param {Session} session */
const tokenOf = ({ room }) => findSeat(room.code)?.token;

/** @param {Session} session */
function openTitle(session) {
  const title = titleInput(session.room.settings.title);
  const store = async () =>
    (await attempt(session.send({ type: "configure", settings: { title: title.value.trim() } }))) && closeDialog();
  openDialog(
    t("keeping.name"),
    form("stack", store, field(t("keeping.title"), title), submitButton(t("settings.save"))),
  );
}

/** Whoever has this link is the host, so it shows only after a warning and a tap. @param {Session} session */
async function openOtherDevice(session) {
  const link = `${await inviteLink(session.room.code)}#seat=${tokenOf(session)}`;
  // No QR code: the server draws those, and the token would be in its request's address.
  const shown = h("textarea", { readonly: true, rows: 3, "aria-label": t("keeping.link") }, link);
  const reveal = button(
    t("keeping.showLink"),
    () => {
      reveal.replaceWith(shown);
      shown.focus();
      shown.select();
    },
    "quiet",
  );
  openDialog(
    t("keeping.device"),
    h("p", {}, t("keeping.device.how")),
    h("p", { class: "warning" }, t("keeping.device.warning")),
    shareButton(t("keeping.sendLink"), () => link, "primary"),
    reveal,
  );
}

/**
 * @param {App} app
 * @param {Session} session
 */
async function deleteRoom(app, session) {
  const { code, settings } = session.room;
  if (!(await ask(t("keeping.deleteQuestion", { name: settings.title || code }), t("keeping.delete")))) return;
  if (!(await attempt(session.send({ type: "deleteRoom" })))) return;
  forgetSeat(code);
  app.go("");
}

/**
 * @param {App} app
 * @param {Session} session
 */
export function keepingTools(app, session) {
  return h(
    "div",
    { class: "row fill" },
    button(t("keeping.name"), () => openTitle(session), "small"),
    button(t("keeping.device"), () => openOtherDevice(session), "small"),
    button(t("keeping.delete"), () => deleteRoom(app, session), "small danger"),
  );
}
