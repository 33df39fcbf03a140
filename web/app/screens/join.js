/** @import { Refusal } from "../net/api.js" */
/** @import { Room } from "../net/protocol.js" */
/** @import { App } from "../router.js" */
import { t } from "../i18n/i18n.js";
import { avatar } from "../parts/avatar.js";
import { entryForm } from "../parts/entry-form.js";
import { masthead, preferencesButton } from "../parts/masthead.js";
import { nameOf } from "../state/roles.js";
import { Session } from "../state/session.js";
import { button, form, submitButton } from "../ui/controls.js";
import { h, setText } from "../ui/dom.js";

const SHOWN_FACES = 6;

/**
 * Watches the room for a moment, so that a dead link says so before a name is typed.
 * @param {string} code
 * @param {AbortSignal} signal
 * @param {(room: Room) => void} found
 * @param {(cause: Refusal) => void} gone
 */
function glance(code, signal, found, gone) {
  const session = new Session({ type: "join", room: code, watch: true });
  signal.addEventListener("abort", () => session.close());
  session.watch(signal, () => {
    if (session.trouble?.code === "room_not_found") gone(session.trouble);
    if (session.status === "live") found(session.room);
    if (session.status === "live" || session.trouble) session.close();
  });
}

/**
 * Where an invite link lands: a name and one tap.
 * @param {App} app
 * @param {AbortSignal} signal
 * @param {string} code
 * @param {(cause: Refusal) => void} gone
 */
export function joinScreen(app, signal, code, gone) {
  const entry = entryForm(app);
  const heading = h("h2", {}, t("join.title"));
  const faces = h("p", { class: "faces" });
  /** @type {Room | undefined} */
  let glimpsed;
  const banner = masthead(signal, () => glimpsed);

  /** @param {Room} room */
  function introduce(room) {
    const present = room.players.filter((player) => player.connected);
    if (room.host) setText(heading, t("join.invitedBy", { name: nameOf(room, room.host) }));
    faces.append(
      ...present.slice(0, SHOWN_FACES).map(avatar),
      h("span", {}, t("lobby.players", { n: present.length })),
    );
    glimpsed = room;
    banner.update();
  }

  glance(code, signal, introduce, gone);
  const card = form(
    "card",
    () => entry.enter({ type: "join", room: code }),
    heading,
    faces,
    entry.element,
    submitButton(t("join.submit")),
    button(t("join.watch"), () => app.go(`r/${code}?watch`), "quiet"),
  );
  return h("main", { class: "front" }, banner.element, card, preferencesButton());
}
