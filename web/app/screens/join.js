/** @import { Invitation } from "../modes/mode.js" */
/** @import { Refusal } from "../net/api.js" */
/** @import { Room } from "../net/protocol.js" */
/** @import { App } from "../router.js" */
import { factLine, foreignName, t } from "../i18n/i18n.js";
import { modeOf } from "../modes/modes.js";
import { entryForm } from "../parts/home/entry-form.js";
import { masthead, preferencesButton } from "../parts/home/masthead.js";
import { avatar } from "../parts/people/avatar.js";
import { showConnection } from "../parts/room/connection-banner.js";
import { glance } from "../state/glance.js";
import { purposeOf } from "../state/purpose.js";
import { nameOf } from "../state/roles.js";
import { button, form, submitButton } from "../ui/controls.js";
import { h, setText } from "../ui/dom.js";
import { attempt, onDemand } from "../ui/notices.js";

const SHOWN_FACES = 6;

/** Whether a newcomer is sure to be refused. A bot gives its seat up, and so may somebody who is away. @param {Room} room */
const hasNoSeat = ({ settings, players }) =>
  settings.seatsClosed ||
  players.filter(({ bot, crowd, connected }) => !bot && !crowd && connected).length >= settings.maxPlayers;

/** @param {Room} room @returns {Invitation} */
const usualInvitation = (room) => ({
  heading: room.settings.title || (room.host && t("join.invitedBy", { name: nameOf(room, room.host) })),
  company: room.members ?? room.players.filter((player) => player.connected),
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
    const invitation = (modeOf(room).invitation ?? usualInvitation)(room);
    const { heading: title, company: present, shut, watch: watchLabel } = invitation;
    setText(heading, title || t("join.title"));
    const count = present.length > 0 && t(room.members ? "group.members" : "lobby.players", { n: present.length });
    const facts = factLine([count, foreignName(room.settings.language)]);
    faces.hidden = !facts;
    faces.append(...present.slice(0, SHOWN_FACES).map(avatar), h("span", {}, facts));
    if (watchLabel) setText(watch, watchLabel);
    if (shut) turnAway(shut, watch);
    else if (purposeOf(room.settings) === "group") offerGroup(room);
    else if (room.settings.audience) offerAudience(room);
    glimpsed = room;
    banner.update();
  }

  /** @param {Room} room */
  function offerAudience(room) {
    setText(watch, t("audience.join"));
    watch.classList.remove("quiet");
    if (hasNoSeat(room)) turnAway(t("error.audience_only"), watch);
  }

  /** @param {Room} room */
  function offerGroup({ members = [], settings }) {
    const play = () =>
      onDemand(import("../challenge/home.js"), ({ playToday }) => attempt(playToday(app, settings.language)));
    const alone = button(t("group.justToday"), play, "quiet");
    watch.replaceWith(alone);
    setText(submit, t("group.join"));
    if (members.length >= settings.maxPlayers) turnAway(t("error.group_full"), alone);
  }

  /**
   * @param {string} why
   * @param {HTMLElement} instead What is left to do.
   */
  function turnAway(why, instead) {
    instead.classList.remove("quiet");
    instead.classList.add("primary");
    entry.element.replaceWith(h("p", {}, why));
    submit.remove();
  }

  glance(code, signal, { found: introduce, gone, follow: showConnection });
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
