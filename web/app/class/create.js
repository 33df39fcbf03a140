/** @import { App } from "../router.js" */
import { titleInput } from "../dialogs/keeping.js";
import { t } from "../i18n/i18n.js";
import { field, form, submitButton } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { attempt } from "../ui/notices.js";

const CLASS = { group: true, teacher: true, chat: false, gentle: true, filter: true, maxPlayers: 50 };

/**
 * Makes a class. Its pupils and its lists come on its own page.
 * @param {App} app
 * @param {{ language: string }} [words]
 */
export function openClassroom(app, { language } = { language: document.documentElement.lang }) {
  const title = titleInput();
  title.required = true;
  const entry = { type: "create", name: t("classroom.teacher") };
  const create = () => attempt(app.enter({ ...entry, settings: { ...CLASS, language, title: title.value.trim() } }));
  openDialog(
    t("lobby.classroom"),
    h("p", {}, t("class.how")),
    form("stack", create, field(t("class.name"), title), submitButton(t("class.create"))),
  );
}
