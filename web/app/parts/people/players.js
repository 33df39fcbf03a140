/** @import { Place } from "../../modes/mode.js" */
/** @import { Player } from "../../net/protocol.js" */
/** @import { Session } from "../../state/session.js" */
import { t } from "../../i18n/i18n.js";
import { h, keyedList, setAttributes } from "../../ui/dom.js";
import { playerCard } from "./player-card.js";

const SHORT_NAME = 8; // in characters; a longer one gets two places in the lobby

/** The style sheets draw players smaller as they get more. @param {number} count */
export const crowding = (count) => (count <= 5 ? "few" : count <= 10 ? "some" : count <= 24 ? "many" : "throng");

/**
 * The players in the order of their seats, team by team.
 * @param {Session} session
 * @param {"roster" | "crowd" | "strip"} look
 * @param {Place} place
 * @param {(player: Player) => boolean} [included]
 */
export function players(session, look, place, included = () => true) {
  const element = h("ol", { class: look, "aria-label": t("room.players") });
  const show = keyedList(
    element,
    (/** @type {Player} */ player) => player.id,
    ({ id }) => {
      const card = playerCard(session, id, place);
      const item = h("li", {}, card.element);
      /** @param {Player} player */
      function update(player) {
        card.update(player);
        setAttributes(item, { "data-long": player.name.length > SHORT_NAME });
      }
      return { element: item, update };
    },
  );
  let followed = "";

  function update() {
    const { room } = session;
    const shown = room.players.filter(included).sort((a, b) => (a.team ?? 0) - (b.team ?? 0));
    show(shown);
    setAttributes(element, { "data-crowding": crowding(shown.length) });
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
