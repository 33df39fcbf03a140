/** @import { Session } from "../../state/session.js" */
import { t } from "../../i18n/i18n.js";
import { isOwner } from "../../state/roles.js";
import { h } from "../../ui/dom.js";
import { attempt } from "../../ui/notices.js";

/** The link to the room's big screen. In a locked room the host's link has a pass in it. @param {Session} session */
export function screenLink(session) {
  const address = `r/${session.room.code}?screen`;
  const element = h("a", { class: "button small", href: address, target: "_blank" }, t("menu.bigScreen"));
  let hasPass = false;

  async function addPass() {
    const { pass } = /** @type {{ pass: string }} */ (await session.send({ type: "screenPass" }));
    element.setAttribute("href", `${address}#pass=${pass}`);
  }

  // The pass is fetched beforehand, since Safari blocks a tab that opens after a wait.
  function update() {
    const needsPass = session.room.locked && isOwner(session);
    if (needsPass && !hasPass) attempt(addPass());
    hasPass = needsPass;
  }
  return { element, update };
}
