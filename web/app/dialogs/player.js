/** @import { Command, Player } from "../net/protocol.js" */
/** @import { Session } from "../state/session.js" */

import { t } from "../i18n/i18n.js";
import { choiceCard, choiceGroup } from "../parts/lobby/choices.js";
import { avatarIn } from "../parts/people/avatar.js";
import { avatarPicker } from "../parts/people/avatar-picker.js";
import { teamName, teamShape, teamsOf } from "../parts/people/teams.js";
import { isGroupMember } from "../state/groups.js";
import { prefer } from "../state/preferences.js";
import { findPlayer, isInRound, isOwner, isTeacher } from "../state/roles.js";
import { button, field, form, toggle } from "../ui/controls.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { attempt } from "../ui/notices.js";
import { ask } from "../ui/question.js";
import { mayHandOver } from "./losses.js";
import { closeWhenRoleChanges } from "./role-watch.js";

/**
 * @param {Session} session
 * @param {Command} command
 */
async function sendAndClose(session, command) {
  const accepted = await attempt(session.send(command));
  if (accepted) closeDialog();
  return accepted;
}

/**
 * @param {Session} session
 * @param {Player} player
 */
function renameForm(session, player) {
  const name = h("input", { value: player.name, required: true, autocomplete: "off" });
  async function rename() {
    const mine = player.id === session.you;
    const accepted = await sendAndClose(session, { type: "rename", name: name.value, player: mine ? "" : player.id });
    if (accepted && mine) prefer({ name: name.value.trim() });
  }
  const submit = h("button", { class: "button" }, t("player.rename"));
  // "Done" must not throw away a name that was typed.
  const finish = () => (name.value === player.name ? closeDialog() : submit.click());
  return { element: form("beside", rename, field(t("player.name"), name), submit), finish };
}

/**
 * A kick bars only a token, and a new one is free: hence the offer to lock.
 * @param {Session} session
 * @param {Player} player
 */
async function kick(session, { id, name, bot }) {
  const losesResults = isGroupMember(session) && !bot;
  if (losesResults && !(await ask(t("group.removeQuestion", { name }), t("group.remove")))) return;
  if (!(await sendAndClose(session, { type: "kick", player: id })) || bot || session.room.locked) return;
  openDialog(
    t("event.kicked", { name }),
    h("p", {}, t("player.lockOffer")),
    button(t("host.lock"), () => sendAndClose(session, { type: "lock" }), "primary"),
    button(t("player.leaveOpen"), closeDialog),
  );
}

/**
 * @param {Session} session
 * @param {Player} player
 */
function teamChoice(session, player) {
  const cards = teamsOf(session.room).map((team) => {
    const choose = () => attempt(session.send({ type: "setTeam", team, player: player.id }));
    const card = choiceCard({ type: "radio", name: "team", choose }, teamShape(team), teamName(team));
    card.input.checked = team === player.team;
    return card;
  });
  return choiceGroup(t("player.team"), "team-cards", cards);
}

/**
 * A quick match has no host to remove anyone, so its players vote.
 * @param {Session} session
 * @param {Player} player
 */
function voteOutButton(session, { id, name, votesOut = [] }) {
  if (votesOut.includes(session.you)) return h("p", { class: "hint" }, t("player.votedOut"));
  const ask = () =>
    openDialog(
      t("player.voteOut"),
      h("p", {}, t("player.voteOutCost", { name })),
      button(t("player.voteOutNow", { name }), () => sendAndClose(session, { type: "voteOut", player: id }), "danger"),
      button(t("solve.cancel"), closeDialog),
    );
  return button(t("player.voteOut"), ask, "danger");
}

/**
 * What we can do about one player.
 * @param {Session} session
 * @param {string} id
 */
export function openPlayer(session, id) {
  const player = findPlayer(session.room, id);
  if (!player) return;
  const { room, you } = session;
  const other = id !== session.you;
  const hosting = isOwner(session);
  const person = !player.bot && !player.crowd;
  // Removing a pupil deletes a term's marks, so that is done on the class's own page.
  const seating = hosting && other && !room.lists;
  const makeHost = async () =>
    (await mayHandOver(session, player)) && sendAndClose(session, { type: "makeHost", player: id });
  const wardrobe = other || isTeacher(session) ? undefined : avatarPicker(session);
  const renaming = hosting || (!other && !room.settings.teacher) ? renameForm(session, player) : undefined;
  const closed = openDialog(
    player.name,
    wardrobe?.element ??
      h("p", { class: "portrait" }, avatarIn(room, player), t("player.points", { n: room.scores[id] ?? 0 })),
    Boolean(player.team) && !isInRound(room) && (hosting || !other) && teamChoice(session, player),
    other && person && toggle(t("player.mute"), session.muted.has(id), () => session.toggleMute(id)).element,
    renaming?.element,
    seating && person && button(t("player.makeHost"), makeHost),
    seating && !player.crowd && button(t("player.kick"), () => kick(session, player), "danger"),
    room.quick && you && other && person && voteOutButton(session, player),
    wardrobe && button(t("app.done"), renaming?.finish ?? closeDialog, "primary"),
  );
  if (hosting) closeWhenRoleChanges(session);
  closed.addEventListener("abort", () => wardrobe?.save());
}
