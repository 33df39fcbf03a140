/** @import { Place } from "../../modes/mode.js" */
/** @import { Player, Room } from "../../net/protocol.js" */
/** @import { Session } from "../../state/session.js" */
import { factLine, t } from "../../i18n/i18n.js";
import { describeGains } from "../../i18n/narration.js";
import { competitors } from "../../state/roles.js";
import { h, keyedList, setAttributes, setText } from "../../ui/dom.js";
import { playerCard } from "../people/player-card.js";
import { crowding } from "../people/players.js";

/** @typedef {{ player: Player, gain: number, place: number, rose: boolean, rowsMoved: number }} Row */

/**
 * Equal scores share a place.
 * @param {number} score
 * @param {number[]} scores
 */
export const placeAmong = (score, scores) => 1 + scores.filter((other) => other > score).length;

/**
 * Best first, with how far each has come since the round began.
 * @param {Room} room
 * @returns {Row[]}
 */
function rank(room) {
  const tallies = competitors(room).map((player) => {
    const [now, gain] = [room.scores[player.id] ?? 0, room.round?.points?.[player.id] ?? 0];
    return { player, gain, now, earlier: now - gain };
  });
  const before = [...tallies].sort((a, b) => b.earlier - a.earlier);
  const after = [...before].sort((a, b) => b.now - a.now);
  const [scoresThen, scoresNow] = [before.map((tally) => tally.earlier), after.map((tally) => tally.now)];
  return after.map((tally, index) => {
    const place = placeAmong(tally.now, scoresNow);
    const rose = place < placeAmong(tally.earlier, scoresThen);
    return { ...tally, place, rose, rowsMoved: before.indexOf(tally) - index };
  });
}

/**
 * The table after a round: what each player gained and why, as the rows slide to their new places.
 * @param {Session} session
 * @param {Place} place
 */
export function standings(session, place) {
  const element = h("ol", { class: "standings", "aria-label": t("result.standings") });

  /** @param {Row} first */
  function row(first) {
    const card = playerCard(session, first.player.id, place);
    const gained = h("span", { class: "gain", dir: "ltr" });
    card.element.querySelector(".score")?.before(gained, " ");
    const reasons = h("span", { class: "reasons" });
    card.element.append(" ", reasons);
    const item = h("li", {}, card.element);

    /** @param {Row} current */
    function update(current) {
      card.update(current.player);
      setText(gained, current.gain ? `+${current.gain}` : "");
      const { round } = session.room;
      setText(reasons, factLine(round ? describeGains(round, current.player.id) : []));
      setAttributes(card.element, { "data-place": current.place, "data-rose": current.rose });
      setAttributes(item, { "data-mine": current.player.id === session.you });
      item.style.setProperty("--rows-moved", `${current.rowsMoved}`);
    }
    return { element: item, update };
  }
  const show = keyedList(element, (/** @type {Row} */ { player }) => player.id, row);

  function update() {
    const rows = rank(session.room);
    show(rows);
    setAttributes(element, { "data-crowding": crowding(rows.length) });
  }
  return { element, update };
}
