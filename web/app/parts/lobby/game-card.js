/** @import { App } from "../../router.js" */
/** @import { Session } from "../../state/session.js" */
import { t, tIfKnown } from "../../i18n/i18n.js";
import { isOwner } from "../../state/roles.js";
import { button } from "../../ui/controls.js";
import { h, setAttributes, setText } from "../../ui/dom.js";
import { onDemand } from "../../ui/notices.js";
import { betterGame, switchTo } from "./games.js";
import { rules } from "./rules.js";

/** Suggests a game that suits the number of players. @param {Session} session */
function advice(session) {
  const reason = h("span");
  let game = "";
  const accept = button(
    "",
    () =>
      onDemand(import("../../dialogs/losses.js"), ({ configure }) => configure(session, switchTo(game, session.room))),
    "small",
  );
  const element = h("p", { class: "advice" }, reason, accept);

  function update() {
    const better = isOwner(session) && betterGame(session.room);
    element.hidden = !better;
    if (!better) return;
    game = better;
    setText(reason, tIfKnown(`advice.${game}`) ?? "");
    setText(accept, t("lobby.switchTo", { mode: tIfKnown(`mode.${game}`) }));
  }
  return { element, update };
}

/**
 * The game that will be played, and for the owner the way to change it.
 * @param {App} app
 * @param {Session} session
 */
export function gameCard(app, session) {
  const open = () => onDemand(import("../../dialogs/game.js"), ({ openGame }) => openGame(app, session));
  const change = button(t("lobby.changeShort"), open, "small");
  setAttributes(change, { "aria-label": t("lobby.change"), hidden: true });
  const fold = h("details", { open: true }, h("summary", {}, t("rules.title")));
  const parts = [rules(session, { action: change, fold }), advice(session)];

  function update() {
    // Guests have time to read the rules while they wait. The owner has a game to start.
    if (isOwner(session) && change.hidden) fold.open = false;
    change.hidden = !isOwner(session);
    for (const part of parts) part.update();
  }
  return { element: h("section", { class: "card game" }, ...parts.map((part) => part.element)), update };
}
