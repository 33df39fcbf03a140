/** @import { Command, Player } from "../net/protocol.js" */
/** @import { Session } from "../state/session.js" */
import { t } from "../i18n/i18n.js";
import { avatar } from "../parts/avatar.js";
import { prefer } from "../state/preferences.js";
import { findPlayer, hasHostPowers } from "../state/roles.js";
import { button, field, form, toggle } from "../ui/controls.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { attempt } from "../ui/notices.js";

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
  return form("beside", rename, field(t("player.name"), name), h("button", { class: "button" }, t("player.rename")));
}

/**
 * A kick bars only a token, and a new one is free: hence the offer to lock.
 * @param {Session} session
 * @param {Player} player
 */
async function kick(session, { id, name, bot }) {
  if (!(await sendAndClose(session, { type: "kick", player: id })) || bot || session.room.locked) return;
  openDialog(
    t("event.kicked", { name }),
    h("p", {}, t("player.lockOffer")),
    button(t("host.lock"), () => sendAndClose(session, { type: "lock" }), "primary"),
    button(t("player.leaveOpen"), closeDialog),
  );
}

/**
 * What we can do about one player.
 * @param {Session} session
 * @param {string} id
 */
export function openPlayer(session, id) {
  const player = findPlayer(session.room, id);
  if (!player) return;
  const other = id !== session.you;
  const hosting = hasHostPowers(session);
  const person = !player.bot;
  const makeHost = () => sendAndClose(session, { type: "makeHost", player: id });
  openDialog(
    player.name,
    h("p", { class: "portrait" }, avatar(player), t("player.points", { n: session.room.scores[id] ?? 0 })),
    other && person && toggle(t("player.mute"), session.muted.has(id), () => session.toggleMute(id)).element,
    (hosting || (!other && !session.room.settings.teacher)) && renameForm(session, player),
    hosting && other && person && button(t("player.makeHost"), makeHost),
    hosting && other && button(t("player.kick"), () => kick(session, player), "danger"),
  );
}
