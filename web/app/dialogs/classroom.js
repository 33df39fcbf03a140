/** @import { Session } from "../state/session.js" */
import { t } from "../i18n/i18n.js";
import { bigScreenLink } from "../parts/invite.js";
import { button } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { attempt } from "../ui/notices.js";
import { openWordList } from "./word-list.js";

const CLASSROOM = {
  mode: "vote",
  inOrder: true,
  chat: false,
  gentle: true,
  filter: true,
  teacher: true,
  public: false,
};

/** Applies the preset, says what that changed, and offers a teacher's next two steps. @param {Session} session */
export async function setUpClassroom(session) {
  if (!(await attempt(session.send({ type: "configure", settings: CLASSROOM })))) return;
  openDialog(
    t("classroom.ready"),
    h("p", {}, t("classroom.changes")),
    h("p", { class: "hint" }, t("classroom.tools")),
    button(t("classroom.words"), () => openWordList(session), "primary"),
    bigScreenLink(session.room.code),
  );
}
