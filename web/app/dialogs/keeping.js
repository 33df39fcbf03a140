// What a host does with a room from week to week: name it, take it elsewhere, delete it.
/** @import { App } from "../router.js" */
/** @import { Session } from "../state/session.js" */
import { t } from "../i18n/i18n.js";
import { openOtherDevice } from "../player/other-device.js";
import { forgetSeat } from "../state/seats.js";
import { button, field, form, submitButton } from "../ui/controls.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { attempt } from "../ui/notices.js";
import { ask } from "../ui/question.js";

/** @param {string} [title] */
export const titleInput = (title) => h("input", { value: title, maxlength: 60, autocomplete: "off" });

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
    button(t("keeping.device"), () => openOtherDevice(session.room.code), "small"),
    button(t("keeping.delete"), () => deleteRoom(app, session), "small danger"),
  );
}
