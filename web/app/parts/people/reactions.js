/** @import { RoomEvent } from "../../net/protocol.js" */
/** @import { Session } from "../../state/session.js" */
import { t } from "../../i18n/i18n.js";
import { nameOf } from "../../state/roles.js";
import { h } from "../../ui/dom.js";
import { announce, attempt } from "../../ui/notices.js";
import { findOnScreen } from "./player-card.js";

const REACTIONS = /** @type {const} */ ([
  ["👏", "react.clap"],
  ["😂", "react.laugh"],
  ["😮", "react.wow"],
  ["🤔", "react.think"],
  ["😭", "react.cry"],
  ["🔥", "react.fire"],
]);
const SHOWN_MS = 2200;
const MOST_SHOWN = 24;

/** One tap sends a reaction. They go with the chat: off when it is off. @param {Session} session */
export function reactionBar(session) {
  const buttons = REACTIONS.map(([emoji, label]) => {
    const onclick = () => attempt(session.send({ type: "react", emoji }));
    return h("button", { type: "button", "aria-label": t(label), onclick }, emoji);
  });
  const element = h("div", { class: "reactions", role: "group", "aria-label": t("react.label") }, ...buttons);
  function update() {
    element.hidden = !session.you || !session.room.settings.chat;
  }
  return { element, update };
}

/** Shows each reaction for a moment, on its sender's avatar. @param {Session} session */
export function reactionBubbles(session) {
  const element = h("div", { class: "effects", "aria-hidden": true });

  /** @param {RoomEvent[]} events */
  function update(events) {
    for (const { kind, player = "", text } of events) {
      if (kind !== "reaction" || session.muted.has(player) || element.children.length >= MOST_SHOWN) continue;
      // A screen reader hears the first of a flurry, so that it does not fall behind the game.
      if (!element.firstChild) announce(t("event.chat", { name: nameOf(session.room, player), text }));
      const bubble = h("span", { class: "bubble" }, text);
      const face = findOnScreen(player);
      bubble.style.left = face ? `${Math.max(24, Math.min(face.left + face.width / 2, innerWidth - 24))}px` : "50%";
      bubble.style.top = face ? `${Math.min(face.top + face.height / 4, innerHeight - 24)}px` : "20%";
      bubble.style.setProperty("--drift", `${Math.random() - 0.5}`);
      element.append(bubble);
      setTimeout(() => bubble.remove(), SHOWN_MS);
    }
  }
  return { element, update };
}
