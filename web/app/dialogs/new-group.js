// The two ways to a group: sharing today's word makes one, and a podium's room can be kept as one.
/** @import { App } from "../router.js" */
/** @import { Session } from "../state/session.js" */
import { explain, t } from "../i18n/i18n.js";
import { invite } from "../parts/lobby/invite.js";
import { partySettings } from "../state/party.js";
import { prefer, preferences } from "../state/preferences.js";
import { field, form, submitButton } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { h, setText } from "../ui/dom.js";

/**
 * @param {string} heading
 * @param {(title: string) => Promise<unknown>} make
 * @param {{ title?: string, extra?: HTMLElement }} options
 */
function askForName(heading, make, { title, extra }) {
  const name = h("input", { value: title, required: true, pattern: ".*\\S.*", maxlength: 60, autocomplete: "off" });
  const problem = h("p", { class: "problem", role: "alert" });
  const submit = () => make(name.value.trim()).catch((error) => setText(problem, explain(error)));
  openDialog(
    heading,
    h("p", {}, t("group.how")),
    form("stack", submit, field(t("group.name"), name), extra, problem, submitButton(t("friend.create"))),
  );
}

/**
 * @param {App} app
 * @param {string} language
 */
export function openNewGroup(app, language) {
  const name = h("input", { value: preferences.name, required: true, autocomplete: "nickname" });
  /** @param {string} title */
  async function create(title) {
    prefer({ name: name.value.trim() });
    const settings = { ...(await partySettings(language)), group: true, title };
    return app.enter({ type: "create", name: preferences.name, avatar: preferences.avatar || undefined, settings });
  }
  askForName(t("group.new"), create, { extra: field(t("home.name"), name) });
}

/** @param {Session} session */
export function openKeepGroup(session) {
  /** @param {string} title */
  async function keep(title) {
    await session.send({ type: "configure", settings: { group: true, title } });
    openDialog(title, h("p", {}, t("group.kept")), invite(session.room.code));
  }
  askForName(t("group.keep"), keep, { title: session.room.settings.title });
}
