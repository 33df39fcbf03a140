/** @import { RoomEvent } from "../../net/protocol.js" */
/** @import { Session } from "../../state/session.js" */
import { explain, t } from "../../i18n/i18n.js";
import { belongsInFeed, describeEvent } from "../../i18n/narration.js";
import { findPlayer, nameOf } from "../../state/roles.js";
import { form, iconButton } from "../../ui/controls.js";
import { h, keyedList, setAttributes, setText } from "../../ui/dom.js";
import { toast } from "../../ui/notices.js";
import { avatarIn } from "../people/avatar.js";

const LONGEST_MESSAGE = 280;

/**
 * @param {Session} session
 * @param {RoomEvent} event
 */
function line({ room }, event) {
  const { kind, player = "", name = nameOf(room, player), hits, letter } = event;
  const element = h("li", { "data-kind": kind, "data-correct": event.correct });
  if (kind === "chat") {
    const speech = h("p", {}, h("b", {}, h("bdi", {}, name)), " ", h("bdi", {}, event.text));
    element.append(avatarIn(room, findPlayer(room, player) ?? { id: player }), speech);
    return { element };
  }
  if (kind === "guess") {
    const state = hits ? "hit" : "miss";
    const script = { lang: room.settings.language, translate: "no" };
    element.append(h("i", { "data-state": state, ...script, "aria-hidden": true }, letter));
  }
  element.append(h("p", {}, describeEvent(room, event)));
  return { element };
}

/**
 * @param {Session} session
 * @param {HTMLElement} list
 * @param {number} length How many of the latest events to show.
 */
function eventList(session, list, length) {
  const show = keyedList(
    list,
    (/** @type {RoomEvent} */ event) => event,
    (event) => line(session, event),
  );
  return () => {
    const lines = session.feed.lines.filter((event) => belongsInFeed(session, event));
    // Each tap on a card of the lobby changes the settings. One line says so.
    show(lines.filter(({ kind }, index) => kind !== "configured" || lines[index + 1]?.kind !== kind).slice(-length));
  };
}

/** The latest event alone, for where the feed has no room. @param {Session} session */
export function ticker(session) {
  const element = h("ol", { class: "events ticker", "aria-hidden": true });
  return { element, update: eventList(session, element, 1) };
}

/** The latest line that someone else said, which an unread dot can be compared with. @param {Session} session */
export const latestChat = (session) =>
  session.feed.lines
    .filter((said) => said.kind === "chat" && said.player !== session.you && belongsInFeed(session, said))
    .at(-1);

/** Whether anyone has said anything, or is about to. @param {Session} session */
export const hasTalk = ({ feed: { lines }, chat }) =>
  chat.waiting.length > 0 || lines.some(({ kind }) => kind === "chat");

/** Our own lines, until the server has taken them. @param {Session} session */
function pendingChat(session) {
  const element = h("ol", { class: "events" });
  const show = keyedList(
    element,
    (/** @type {{ text: string }} */ waiting) => waiting,
    ({ text }) => {
      const state = h("small");
      return {
        element: h("li", { "data-kind": "pending" }, h("p", {}, h("bdi", {}, text)), " ", state),
        update: () => setText(state, t(session.chat.isHeld ? "chat.held" : "chat.pending")),
      };
    },
  );
  return { element, update: () => show(session.chat.waiting) };
}

/** What has happened and been said, with the box to say more. @param {Session} session */
export function feed(session) {
  const list = h("ol", { class: "events" });
  const showEvents = eventList(session, list, Number.POSITIVE_INFINITY);
  const pending = pendingChat(session);
  // The style sheet anchors this at the bottom, so it follows new lines unless scrolled back.
  const scroller = h(
    "section",
    { class: "feed", tabindex: 0, "aria-label": t("chat.feed") },
    h("div", {}, list, pending.element),
  );
  const input = h("input", { "aria-label": t("chat.label"), autocomplete: "off", enterkeyhint: "send" });
  input.oninput = () => session.chat.write(input.value);

  function showDraft() {
    if (input.value !== session.chat.draft) input.value = session.chat.draft;
  }

  function say() {
    const text = input.value;
    if (!text.trim()) return;
    // Not awaited, so that a second line can follow before the first is acknowledged.
    session.chat.say(text).catch((refusal) => {
      toast(refusal.reason === "too_long" ? t("chat.tooLong", { n: LONGEST_MESSAGE }) : explain(refusal));
    });
    showDraft();
  }

  const send = iconButton("send", t("chat.send"), { type: "submit" });
  const box = form("chat", say, input, send);

  function update() {
    const { chat } = session.room.settings;
    showEvents();
    pending.update();
    showDraft();
    box.hidden = !session.you;
    setAttributes(box, { "data-off": !chat });
    send.disabled = !chat;
    setAttributes(input, { disabled: !chat, placeholder: t(chat ? "chat.placeholder" : "chat.off") });
  }
  return { element: h("div", { class: "talk" }, scroller, box), update };
}
