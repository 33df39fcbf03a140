/** @import { Session } from "../../state/session.js" */
import { t } from "../../i18n/i18n.js";
import { isInMatch } from "../../state/groups.js";
import { attempt } from "../../ui/notices.js";
import { ask } from "../../ui/question.js";

/** From a group's live game to its own screen. @param {Session} session */
export async function backToGroup(session) {
  if (isInMatch(session) && !(await ask(t("group.backQuestion"), t("group.back")))) return;
  await attempt(session.send({ type: "rest" }));
}
