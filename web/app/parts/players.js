/** @import { Player, Room } from "../net/protocol.js" */
/** @import { Session } from "../state/session.js" */
import { t } from "../i18n/i18n.js";
import { icon } from "../ui/controls.js";
import { h, keyedList, setAttributes, setText } from "../ui/dom.js";
import { onDemand } from "../ui/notices.js";
import { avatar } from "./avatar.js";

/** Those who compete, best first. @param {Room} room */
export const ranked = ({ players, scores, settings, host }) =>
  players
    .filter((player) => !(settings.teacher && player.id === host))
    .sort((a, b) => (scores[b.id] ?? 0) - (scores[a.id] ?? 0));

/**
 * @param {Session} session
 * @param {Player} player
 */
function badges({ room, you, muted }, { id, bot, connected, idle }) {
  const stock = room.phase === "playing" ? room.round?.stocks?.[id] : undefined;
  return [
    id === you && t("player.you"),
    id === room.host && t("player.host"),
    bot && t(`bot.${bot}`),
    !connected && t("player.away"),
    idle && t("player.idle"),
    muted.has(id) && t("player.muted"),
    stock !== undefined && `${stock} ${t("stage.chances", { n: stock })}`,
  ].filter(Boolean);
}

/**
 * @param {Session} session
 * @param {Player} player
 */
function row(session, player) {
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
    setText(score, `${room.scores[current.id] ?? 0}`);
    setAttributes(card, {
      "aria-current": room.round?.turn === current.id,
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
    (player) => row(session, player),
  );
  let followedTurn = "";

  function update() {
    const { room } = session;
    show(look === "standings" ? ranked(room) : room.players);
    if (look !== "strip" || followedTurn === room.round?.turn) return;
    followedTurn = room.round?.turn ?? "";
    const current = element.querySelector("[aria-current]")?.parentElement;
    if (current) element.scrollLeft = current.offsetLeft - (element.clientWidth - current.offsetWidth) / 2;
  }
  return { element, update };
}
