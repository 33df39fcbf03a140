/** @import { Player, Room } from "../net/protocol.js" */
/** @import { Session } from "../state/session.js" */
import { t } from "../i18n/i18n.js";
import { modeOf } from "../modes/modes.js";
import { competitors } from "../state/roles.js";
import { icon } from "../ui/controls.js";
import { h, keyedList, setAttributes, setText } from "../ui/dom.js";
import { onDemand } from "../ui/notices.js";
import { avatar } from "./avatar.js";

/**
 * @param {Room} room
 * @param {Player} player
 */
const scoreOf = (room, player) => room.scores[player.id] ?? 0;

/** Those who compete, best first. @param {Room} room */
const ranked = (room) => competitors(room).sort((a, b) => scoreOf(room, b) - scoreOf(room, a));

/**
 * Equal scores share a place.
 * @param {Room} room
 * @param {Player} player
 */
export const placeOf = (room, player) =>
  1 + competitors(room).filter((other) => scoreOf(room, other) > scoreOf(room, player)).length;

/**
 * @param {Session} session
 * @param {Player} player
 */
function badges({ room, you, muted }, player) {
  const { id, bot, connected, idle } = player;
  return [
    id === you && t("player.you"),
    id === room.host && t("player.host"),
    bot && t(`bot.${bot}`),
    !connected && t("player.away"),
    idle && t("player.idle"),
    muted.has(id) && t("player.muted"),
    modeOf(room).describePlayer?.(room, player),
  ].filter(Boolean);
}

/**
 * @param {Session} session
 * @param {Player} player
 * @param {boolean} placed Whether the row shows the player's place.
 */
function row(session, player, placed) {
  const name = h("bdi", { class: "name" });
  const note = h("small");
  const score = h("b", { class: "score" });
  const content = [avatar(player), icon("crown"), h("span", { class: "who" }, name, " ", note), " ", score];
  const onclick = () => onDemand(import("../dialogs/player.js"), ({ openPlayer }) => openPlayer(session, player.id));
  const card = h("button", { type: "button", class: "player", "aria-haspopup": "dialog", onclick }, ...content);

  /** @param {Player} current */
  function update(current) {
    const { room } = session;
    setText(name, current.name);
    setText(note, badges(session, current).join(" · "));
    setText(score, competitors(room).includes(current) ? `${scoreOf(room, current)}` : "");
    setAttributes(card, {
      "aria-current": room.round?.turn === current.id,
      "data-place": placed && placeOf(room, current),
      "data-you": session.you === current.id,
      "data-host": room.host === current.id,
      "data-away": !current.connected || current.idle,
    });
  }
  return { element: h("li", {}, card), update };
}

/**
 * @param {Session} session
 * @param {"roster" | "crowd" | "strip" | "standings"} look
 */
export function players(session, look) {
  const element = h("ol", { class: look, "aria-label": t(look === "standings" ? "result.standings" : "room.players") });
  const show = keyedList(
    element,
    (/** @type {Player} */ player) => player.id,
    (player) => row(session, player, look === "standings"),
  );
  let followed = "";

  function update() {
    const { room } = session;
    show(look === "standings" ? ranked(room) : room.players);
    // After each move a long strip scrolls to the turn, or where there is none to our own score.
    const move = [room.phase, room.round?.turn, room.round?.used].join();
    if (look !== "strip" || followed === move) return;
    followed = move;
    // A strip that has just been made has no size until the next frame.
    requestAnimationFrame(() => {
      const item = (element.querySelector("[aria-current]") ?? element.querySelector("[data-you]"))?.parentElement;
      if (item) element.scrollLeft = item.offsetLeft - (element.clientWidth - item.offsetWidth) / 2;
    });
  }
  return { element, update };
}
