/** @import { App } from "../router.js" */
import { t } from "../i18n/i18n.js";
import { checkEntries } from "../net/api.js";
import { fromFragment } from "../state/list-formats.js";
import { saveList } from "../state/lists.js";
import { field, form, submitButton } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { h, setText } from "../ui/dom.js";
import { attempt, toast } from "../ui/notices.js";
import { listPreview, obstacle } from "./list-preview.js";
import { listNameInput, mayTakeName } from "./saved-list.js";

/**
 * Shows the list that came in a link, and saves it only when asked. Until then it stays in the address,
 * so that a reload offers it again.
 * @param {App} app
 * @param {string} fragment
 */
export async function openSharedList(app, fragment) {
  const shared = fromFragment(fragment);
  if (!shared) return openDialog(t("list.shared"), h("p", {}, t("list.brokenLink")));
  const read = await checkEntries(new Blob([JSON.stringify(shared.words)]), shared.language);
  if (obstacle(read)) return openDialog(t("list.shared"), h("p", {}, obstacle(read)));

  const name = listNameInput(shared.name);
  const problem = h("p", { class: "problem", role: "alert" });
  const preview = listPreview(() => setText(problem, ""));
  preview.update(read);
  async function keep() {
    const { words, complaint } = await preview.settle();
    if (complaint) return setText(problem, complaint);
    const list = { name: name.value, language: read.language, words };
    if (!(await mayTakeName(list))) return;
    if (!saveList(list)) return toast(t("list.notSaved"));
    history.replaceState(null, "", location.pathname);
    app.retry();
    toast(t("list.saved", { name: list.name }));
  }
  return openDialog(
    t("list.shared"),
    preview.element,
    problem,
    form("stack", () => attempt(keep()), field(t("words.name"), name), submitButton(t("list.keep"))),
  );
}
