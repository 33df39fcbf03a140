/** @import { Refusal } from "../net/api.js" */
/** @import { Room } from "../net/protocol.js" */
/** @import { App } from "../router.js" */
import { t } from "../i18n/i18n.js";
import { modeOf } from "../modes/modes.js";
import { entryForm } from "../parts/home/entry-form.js";
import { masthead, preferencesButton } from "../parts/home/masthead.js";
import { avatar } from "../parts/people/avatar.js";
import { glance } from "../state/glance.js";
import { nameOf } from "../state/roles.js";
import { button, form, submitButton } from "../ui/controls.js";
import { h, setText } from "../ui/dom.js";

const SHOWN_FACES = 6;

/** Whether a newcomer is sure to be refused. A bot gives its seat up, and so may somebody who is away. @param {Room} room */
const hasNoSeat = ({ settings, players }) =>
  settings.seatsClosed ||
  players.filter(({ bot, crowd, connected }) => !bot && !crowd && connected).length >= settings.maxPlayers;

/** @param {Room} room */
const usualInvitation = (room) => ({
  heading: room.settings.title || (room.host && t("join.invitedBy", { name: nameOf(room, room.host) })),
  company: room.players.filter((player) => player.connected),
});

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
  const submit = submitButton(t("join.submit"));
  const watch = button(t("join.watch"), () => app.go(`r/${code}?watch`), "quiet");
  /** @type {Room | undefined} */
  let glimpsed;
  const banner = masthead(signal, () => glimpsed);

  /** @param {Room} room */
  function introduce(room) {
    if (room.lists) return app.signIn(code);
    const { heading: title, company: present } = (modeOf(room).invitation ?? usualInvitation)(room);
    setText(heading, title || t("join.title"));
    faces.hidden = present.length === 0;
    faces.append(
      ...present.slice(0, SHOWN_FACES).map(avatar),
      h("span", {}, t("lobby.players", { n: present.length })),
    );
    if (room.settings.audience) offerAudience(room);
    glimpsed = room;
    banner.update();
  }

  /** @param {Room} room */
  function offerAudience(room) {
    setText(watch, t("audience.join"));
    watch.classList.remove("quiet");
    if (!hasNoSeat(room)) return;
    watch.classList.add("primary");
    entry.element.replaceWith(h("p", {}, t("error.audience_only")));
    submit.remove();
  }

  glance(code, signal, introduce, gone);
  const card = form(
    "card",
    () => entry.enter({ type: "join", room: code }),
    heading,
    faces,
    entry.element,
    submit,
    watch,
  );
  return h("main", { class: "front" }, banner.element, card, preferencesButton({ withPlayerTools: true }));
}
