/** @import { App } from "../../router.js" */
/** @import { Session } from "../../state/session.js" */
import { t } from "../../i18n/i18n.js";
import { isHost, isTeacher } from "../../state/roles.js";
import { h, setText } from "../../ui/dom.js";
import { gameCard } from "./game-card.js";
import { gathering } from "./gathering.js";
import { invite } from "./invite.js";
import { ownWord } from "./own-word.js";
import { screenLink } from "./screen-link.js";
import { starter } from "./starter.js";

/**
 * The room before its first round.
 * @param {App} app
 * @param {Session} session
 * @param {AbortSignal} signal
 */
export function lobby(app, session, signal) {
  const [crowd, word, game, start] = [
    gathering(session, "room"),
    ownWord(session),
    gameCard(app, session),
    starter(session, signal),
  ];
  const count = h("h2");
  const myLook = h("small", {}, t("lobby.look"));
  const projector = screenLink(session);
  const invitation = h("section", { class: "card accent" }, h("h2", {}, t("invite.title")), invite(session.room.code));
  const cards = h(
    "div",
    { class: "lobby-cards" },
    h(
      "section",
      { class: "card guests" },
      h("div", { class: "heading" }, count, myLook, projector.element),
      crowd.element,
      word.element,
    ),
    game.element,
    invitation,
  );

  function update() {
    setText(count, t("lobby.players", { n: session.room.players.length }));
    // Inviting is the host's first job, and the last thing that a guest needs.
    if (isHost(session) && cards.firstChild !== invitation) cards.prepend(invitation);
    myLook.hidden = !session.you || isTeacher(session);
    // Everyone has the big screen in the menu, but a lesson begins with it.
    projector.element.hidden = !isTeacher(session);
    if (isTeacher(session)) projector.update();
    for (const part of [crowd, word, game, start]) part.update();
  }
  return { element: h("div", { class: "lobby" }, cards, start.element), update };
}
