/** @import { RoomEvent } from "../net/protocol.js" */
/** @import { Session } from "../state/session.js" */
import { t } from "../i18n/i18n.js";
import { belongsInFeed, describeEvent } from "../i18n/narration.js";
import { findPlayer, nameOf } from "../state/roles.js";
import { form, iconButton } from "../ui/controls.js";
import { h, keyedList, setAttributes } from "../ui/dom.js";
import { attempt, toast } from "../ui/notices.js";
import { avatar } from "./avatar.js";

const LONGEST_MESSAGE = 280;

/** The server refuses it too, but only in English. @param {string} text */
function isTooLong(text) {
  if (text.length <= LONGEST_MESSAGE) return false; // spares an older browser the segmenter
  let characters = 0;
  for (const _ of new Intl.Segmenter().segment(text.trim())) if (++characters > LONGEST_MESSAGE) return true;
  return false;
}

/**
 * @param {Session} session
 * @param {RoomEvent} event
 */
function line({ room }, event) {
  const { kind, player = "", name = nameOf(room, player), hits, letter } = event;
  const element = h("li", { "data-kind": kind });
  if (kind === "chat") {
    const speech = h("p", {}, h("b", {}, h("bdi", {}, name)), " ", h("bdi", {}, event.text));
    element.append(avatar(findPlayer(room, player) ?? { id: player }), speech);
    return { element };
  }
  if (kind === "guess") element.append(h("i", { "data-state": hits ? "hit" : "miss", "aria-hidden": true }, letter));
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
  return () => show(session.feed.filter((event) => belongsInFeed(session, event)).slice(-length));
}

/** The latest event alone, for where the feed has no room. @param {Session} session */
export function ticker(session) {
  const element = h("ol", { class: "events ticker", "aria-hidden": true });
  return { element, update: eventList(session, element, 1) };
}

/** What has happened and been said, with the box to say more. @param {Session} session */
export function feed(session) {
  const list = h("ol", { class: "events" });
  const showEvents = eventList(session, list, Number.POSITIVE_INFINITY);
  // The style sheet anchors this at the bottom, so it follows new lines unless scrolled back.
  const scroller = h("section", { class: "feed", tabindex: 0, "aria-label": t("chat.feed") }, list);
  const input = h("input", { "aria-label": t("chat.label"), autocomplete: "off", enterkeyhint: "send" });

  async function say() {
    const text = input.value;
    if (!text.trim()) return;
    if (isTooLong(text)) return toast(t("chat.tooLong", { n: LONGEST_MESSAGE }));
    input.value = "";
    if (!(await attempt(session.send({ type: "chat", text })))) input.value = text + input.value;
  }

  const send = iconButton("send", t("chat.send"), { type: "submit" });
  // Not awaited, so that a second line can follow before the first is acknowledged.
  const box = form("chat", () => void say(), input, send);

  function update() {
    const { chat } = session.room.settings;
    showEvents();
    box.hidden = !session.you;
    send.disabled = !chat;
    setAttributes(input, { disabled: !chat, placeholder: t(chat ? "chat.placeholder" : "chat.off") });
  }
  return { element: h("div", { class: "talk" }, scroller, box), update };
}
