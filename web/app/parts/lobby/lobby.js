/** @import { Session } from "../../state/session.js" */
import { t } from "../../i18n/i18n.js";
import { isOwner, isTeacher } from "../../state/roles.js";
import { button } from "../../ui/controls.js";
import { h, setText } from "../../ui/dom.js";
import { onDemand } from "../../ui/notices.js";
import { gathering } from "./gathering.js";
import { invite } from "./invite.js";
import { rules } from "./rules.js";
import { screenLink } from "./screen-link.js";
import { starter } from "./starter.js";

/** The host chooses the game here, and everyone else reads what was chosen. @param {Session} session */
function game(session) {
  const summary = rules(session);
  const open = () => onDemand(import("../../dialogs/game.js"), ({ openGame }) => openGame(session));
  const change = button(t("lobby.change"), open, "small");
  const element = h("section", { class: "card game" }, summary.element, change);
  /** @type {{ element: HTMLElement, update: () => void } | undefined} */
  let picker;
  let asked = false;

  function update() {
    // A teacher has chosen already, and needs the space for the pupils.
    change.hidden = !isTeacher(session);
    const hosting = isOwner(session) && !isTeacher(session);
    if (hosting && !asked) {
      asked = true;
      onDemand(import("./game-picker.js"), ({ gamePicker }) => {
        picker = gamePicker(session);
        element.prepend(picker.element);
        update();
      });
    }
    if (picker) picker.element.hidden = !hosting;
    picker?.update();
    summary.update();
  }
  return { element, update };
}

/**
 * The room before its first round.
 * @param {Session} session
 * @param {AbortSignal} signal
 */
export function lobby(session, signal) {
  const [crowd, choice] = [gathering(session, "room"), game(session)];
  const start = starter(session, signal);
  const screen = screenLink(session);
  const count = h("h2");
  const myLook = button(
    t("player.look"),
    () => onDemand(import("../../dialogs/player.js"), ({ openPlayer }) => openPlayer(session, session.you)),
    "small",
  );
  const cards = h(
    "div",
    { class: "lobby-cards" },
    h("section", { class: "card accent" }, h("h2", {}, t("invite.title")), invite(session.room.code, screen.element)),
    h("section", { class: "card guests" }, h("div", { class: "heading" }, count, myLook), crowd.element),
    choice.element,
  );

  function update() {
    setText(count, t("lobby.players", { n: session.room.players.length }));
    cards.toggleAttribute("data-choosing", isOwner(session) && !isTeacher(session));
    myLook.hidden = !session.you || isTeacher(session);
    screen.element.hidden = !isOwner(session);
    screen.update();
    for (const part of [crowd, choice, start]) part.update();
  }
  return { element: h("div", { class: "lobby" }, cards, start.element), update };
}
