import { t } from "../i18n/i18n.js";
import { root } from "../net/api.js";
import { clearCookie } from "../state/cookie.js";
import { forgetEverything } from "../state/storage.js";
import { attempt } from "../ui/notices.js";
import { ask } from "../ui/question.js";

export async function forgetMe() {
  if (!(await ask(t("forget.question"), t("forget.confirm")))) return;
  // The cookie goes first. Were it to stay, the next visit would bring the player back.
  if (!(await attempt(clearCookie()))) return;
  forgetEverything();
  // Of the entry, only the note that Back passes through it stays.
  history.replaceState({ dialog: history.state?.dialog }, "", root);
  location.reload();
}
