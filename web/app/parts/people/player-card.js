/** @import { Mark, Place } from "../../modes/mode.js" */
/** @import { Player, Room } from "../../net/protocol.js" */
/** @import { Session } from "../../state/session.js" */
import { t } from "../../i18n/i18n.js";
import { modeOf } from "../../modes/modes.js";
import { isLastCall, solverPlace } from "../../state/last-call.js";
import { leadsClass } from "../../state/roles.js";
import { icon } from "../../ui/controls.js";
import { h, redrawn, setAttributes, setText } from "../../ui/dom.js";
import { onDemand } from "../../ui/notices.js";
import { avatarIn } from "./avatar.js";
import { teamName, teamShape } from "./teams.js";

/**
 * Whether a wrong word has used up their one try.
 * @param {Room} room
 * @param {string} id
 */
const isBarred = ({ phase, round }, id) => phase === "playing" && Boolean(round?.barred?.includes(id));

/**
 * @param {Room} room
 * @param {string} id
 */
const isTyping = ({ phase, round }, id) => phase === "playing" && Boolean(round?.typing?.includes(id));

/**
 * @param {Session} session
 * @param {Player} player
 */
function notes({ room, you, muted }, player) {
  const { id, bot, connected, idle, team } = player;
  return [
    id === you && t("player.you"),
    id === room.host && t(leadsClass(room, id) ? "player.teacher" : "player.host"),
    team && teamName(team),
    bot && t(`bot.${bot}`),
    !connected && t("player.away"),
    idle && t("player.idle"),
    muted.has(id) && t("player.muted"),
    isBarred(room, id) && t("player.barred"),
    isTyping(room, id) && t("player.typing"),
    isLastCall(room) && solverPlace(room, id) && t("player.solved"),
    modeOf(room).describePlayer?.(room, player),
  ].filter(Boolean);
}

/** A mark with no letter is decoration: the player's note says the same in words. @param {Mark} mark */
const tile = ({ state, letter }) =>
  letter
    ? h(
        "i",
        {
          "data-state": state,
          role: "img",
          "aria-label": `${letter}, ${t(state === "hit" ? "keyboard.hit" : "keyboard.miss")}`,
        },
        letter,
      )
    : h("span", { "data-state": state });

/**
 * One player, as every list shows them. In a room, a tap opens what we can do about them.
 * @param {Session} session
 * @param {string} id
 * @param {Place} place
 */
export function playerCard(session, id, place) {
  const [face, track] = [h("span", { class: "face-slot" }), h("span", { class: "track" })];
  const [name, note, score] = [h("bdi", { class: "name", translate: "no" }), h("small"), h("b", { class: "score" })];
  const content = [face, h("span", { class: "who" }, name, " ", note), " ", score, track];
  const onclick = () => onDemand(import("../../dialogs/player.js"), ({ openPlayer }) => openPlayer(session, id));
  const element =
    place === "room"
      ? h("button", { type: "button", "aria-haspopup": "dialog", onclick }, ...content)
      : h("div", {}, ...content);
  const showTrack = redrawn(track, (/** @type {Mark[]} */ marks) => marks.map(tile));
  const showFace = redrawn(face, (/** @type {{ player: Player, teacher: boolean, host: boolean }} */ shown) => [
    avatarIn(session.room, shown.player),
    ...(shown.host && !shown.teacher ? [icon("crown")] : []),
    ...(shown.player.team ? [teamShape(shown.player.team)] : []),
  ]);

  /** @param {Player} player */
  function update(player) {
    const { room } = session;
    const finish =
      room.phase === "playing" ? (solverPlace(room, id) ?? modeOf(room).finish?.(room, player)) : undefined;
    setAttributes(face, { "data-finish": finish });
    showFace({ player, teacher: leadsClass(room, id), host: room.host === id });
    showTrack(modeOf(room).track?.(room, player) ?? []);
    setText(name, player.name);
    setText(note, notes(session, player).join(" · "));
    setText(score, leadsClass(room, id) ? "" : `${room.scores[id] ?? 0}`);
    setAttributes(element, {
      class: "player",
      "aria-current": room.round?.turn === id,
      "data-player": id,
      "data-barred": isBarred(room, id),
      "data-typing": isTyping(room, id),
      "data-safe": isLastCall(room) && Boolean(solverPlace(room, id)),
      "data-out": finish === "out",
      "data-team": player.team,
      "data-you": session.you === id,
      "data-away": !player.connected || player.idle,
    });
  }
  return { element, update };
}

/** Where a player stands on screen just now, if they can be seen. @param {string | undefined} id */
export function findOnScreen(id) {
  const faces = document.querySelectorAll(`[data-player="${CSS.escape(id ?? "")}"] .avatar`);
  return [...faces].map((face) => face.getBoundingClientRect()).find((box) => box.width > 0);
}
