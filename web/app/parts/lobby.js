/** @import { Session } from "../state/session.js" */
import { t } from "../i18n/i18n.js";
import { hasHostPowers } from "../state/roles.js";
import { button } from "../ui/controls.js";
import { h, setText } from "../ui/dom.js";
import { onDemand } from "../ui/notices.js";
import { invite } from "./invite.js";
import { players } from "./players.js";
import { rules } from "./rules.js";
import { starter } from "./starter.js";

/** @param {Session} session */
function hostButtons(session) {
  const settings = () => onDemand(import("../dialogs/settings.js"), ({ openSettings }) => openSettings(session));
  const words = () => onDemand(import("../dialogs/word-list.js"), ({ openWordList }) => openWordList(session));
  const classroom = () => onDemand(import("../dialogs/classroom.js"), ({ setUpClassroom }) => setUpClassroom(session));
  return h(
    "div",
    { class: "row" },
    button(t("settings.title"), settings, "small"),
    button(t("words.title"), words, "small"),
    button(t("lobby.classroom"), classroom, "small"),
  );
}

/**
 * The room before its first round.
 * @param {Session} session
 * @param {AbortSignal} signal
 */
export function lobby(session, signal) {
  const parts = { crowd: players(session, "crowd"), rules: rules(session), starter: starter(session, signal) };
  const count = h("h2");
  const tools = hostButtons(session);
  const cards = h(
    "div",
    { class: "lobby-cards" },
    h("section", { class: "card accent" }, h("h2", {}, t("invite.title")), invite(session.room.code)),
    h("section", { class: "card gathering" }, count, parts.crowd.element),
    h("section", { class: "card" }, parts.rules.element, tools),
  );

  function update() {
    setText(count, t("lobby.players", { n: session.room.players.length }));
    tools.hidden = !hasHostPowers(session);
    for (const part of Object.values(parts)) part.update();
  }
  return { element: h("div", { class: "lobby" }, cards, parts.starter.element), update };
}
