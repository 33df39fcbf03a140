// What a teacher has in place of a keyboard: who needs help, and the button that moves the class on.
/** @import { Player, Room } from "../net/protocol.js" */
/** @import { Session } from "../state/session.js" */
import { t } from "../i18n/i18n.js";
import { modeOf } from "../modes/modes.js";
import { competitors, isInLobby, isTeacher } from "../state/roles.js";
import { button } from "../ui/controls.js";
import { h, keyedList, setText } from "../ui/dom.js";
import { attempt } from "../ui/notices.js";
import { listEnd } from "./list-end.js";

const STUCK_MS = 20_000;
const FEW_CHANCES = 2;
const RECHECK_MS = 1000;

/** Names under a heading, with a note each. */
function roll() {
  const [title, list] = [h("h3"), h("ul", { tabindex: 0, "aria-labelledby": "roll-title" })];
  title.id = "roll-title";
  const showRows = keyedList(
    list,
    (/** @type {Player & { note?: string }} */ pupil) => pupil.id,
    () => {
      const [name, note] = [h("bdi"), h("small")];
      return {
        element: h("li", {}, name, " ", note),
        update(pupil) {
          setText(name, pupil.name);
          setText(note, pupil.note ?? "");
        },
      };
    },
  );

  /**
   * @param {string} heading
   * @param {(Player & { note?: string })[]} pupils
   */
  function show(heading, pupils) {
    setText(title, heading);
    showRows(pupils);
    list.hidden = pupils.length === 0;
  }
  return { element: h("section", { class: "roll" }, title, list), show };
}

/** Finds the pupils who are nearly out of chances, or who have turned no tile for a while. */
function stuckFinder() {
  /** @type {Map<string, { board: string, since: number }>} */
  const lastHits = new Map();

  /** @param {Room} room */
  return (room) =>
    competitors(room).flatMap((pupil) => {
      const { shown, chances, outcome } = room.progress?.[pupil.id] ?? {};
      if (chances === undefined || outcome === "won") return [];
      const board = `${room.round?.number} ${shown} ${room.paused}`;
      const last = lastHits.get(pupil.id);
      const since = last?.board === board ? last.since : Date.now();
      lastHits.set(pupil.id, { board, since });
      if (outcome) return { ...pupil, note: t("result.lost") };
      if (!pupil.connected) return { ...pupil, note: t("player.away") };
      if (chances <= FEW_CHANCES) return { ...pupil, note: `${chances} ${t("stage.chances", { n: chances })}` };
      return !room.paused && Date.now() - since >= STUCK_MS ? { ...pupil, note: t("desk.stalled") } : [];
    });
}

/**
 * @param {Session} session
 * @param {AbortSignal} signal
 */
export function desk(session, signal) {
  const [pupils, findStuck, end] = [roll(), stuckFinder(), listEnd(session)];
  const close = button("", () => attempt(session.send({ type: "skipTurn" })), "primary");
  const element = h("div", { class: "desk" }, pupils.element, close, end.element);

  function update() {
    const { room } = session;
    element.hidden = !isTeacher(session) || isInLobby(room);
    if (element.hidden) return;
    const playing = room.phase === "playing";
    const awaited = playing ? modeOf(room).awaited?.(room) : undefined;
    const racing = playing && !awaited && Boolean(room.progress);
    element.toggleAttribute("data-racing", racing);
    // Unlike skipping the word, this lets those who have found it keep their points.
    setText(close, t(racing ? "desk.endWord" : "desk.closeVote"));
    close.hidden = !(awaited || racing) || room.paused;
    pupils.element.hidden = !awaited && !racing;
    if (awaited) pupils.show(t(awaited.length > 0 ? "desk.awaited" : "desk.allVoted"), awaited);
    const stuck = racing && findStuck(room);
    if (stuck) pupils.show(t(stuck.length > 0 ? "desk.stuck" : "desk.noneStuck"), stuck);
    end.update();
  }

  const rechecking = setInterval(update, RECHECK_MS);
  signal.addEventListener("abort", () => clearInterval(rechecking));
  session.onFrame(signal, update);
  return element;
}
