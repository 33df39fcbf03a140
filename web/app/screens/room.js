/** @import { RoomEvent } from "../net/protocol.js" */
/** @import { App } from "../router.js" */
/** @import { Session } from "../state/session.js" */
import { t } from "../i18n/i18n.js";
import { board } from "../parts/board/board.js";
import { lobby } from "../parts/lobby/lobby.js";
import { flyingPoints } from "../parts/people/flying-points.js";
import { players } from "../parts/people/players.js";
import { reactionBubbles } from "../parts/people/reactions.js";
import { teamScores } from "../parts/people/teams.js";
import { holdAttention } from "../parts/room/attention.js";
import { feed, hasTalk } from "../parts/room/feed.js";
import { botOffer, lockOffer } from "../parts/room/offers.js";
import { spelling } from "../spelling/spelling.js";
import { onPreferences } from "../state/preferences.js";
import { isInLobby, isTeacher } from "../state/roles.js";
import { h, setAttributes } from "../ui/dom.js";
import { keepFocus } from "../ui/focus.js";
import { onDemand } from "../ui/notices.js";
import { roomBar } from "./room-bar.js";

/** On a wide screen, more players than this are listed at the side. */
const MOST_IN_A_ROW = 10;

/**
 * A player's or a watcher's view of a room.
 * @param {App} app
 * @param {AbortSignal} signal
 * @param {Session} session
 * @param {() => { element: HTMLElement, update: () => void }} [ownBar] In place of the room's, as a class has.
 * @returns {HTMLElement}
 */
export function roomScreen(app, signal, session, ownBar) {
  const element = h("div", { class: "room" });
  const bar = ownBar?.() ?? roomBar(app, signal, session, (open) => setAttributes(element, { "data-panel": open }));
  const [strip, roster] = [players(session, "strip", "room"), players(session, "roster", "room")];
  const [company, lock, talk] = [botOffer(session), lockOffer(session), feed(session)];
  const [teams, points, bubbles] = [teamScores(session), flyingPoints(session), reactionBubbles(session)];
  const waitingRoom = lobby(app, session, signal);
  const game = board(app, session, signal, "room");
  const spelled = spelling(session, signal);
  const main = h(
    "main",
    {},
    teams.element,
    strip.element,
    company.element,
    lock.element,
    waitingRoom.element,
    game.element,
    spelled.element,
  );
  const side = h("aside", { class: "side" }, h("h2", {}, t("room.panel")), roster.element, talk.element);
  element.append(bar.element, main, side, points.element, bubbles.element);

  let hasDesk = false;

  /** @param {RoomEvent[]} events */
  function update(events) {
    if (!hasDesk && isTeacher(session)) {
      hasDesk = true;
      onDemand(import("../class/desk.js"), ({ desk }) => signal.aborted || main.append(desk(session, signal)));
    }
    const inLobby = isInLobby(session.room);
    setAttributes(element, {
      "data-phase": inLobby ? "lobby" : session.room.phase,
      "data-desk": isTeacher(session),
      "data-side": hasTalk(session) || session.room.players.length > MOST_IN_A_ROW,
    });
    game.element.hidden = inLobby;
    waitingRoom.element.hidden = !inLobby;
    (inLobby ? waitingRoom : game).update();
    for (const part of [teams, strip, roster, company, lock, talk, points, bar, spelled]) part.update();
    bubbles.update(events);
  }

  keepFocus(element, main, ".controls > :not([hidden]) > h2", signal);
  session.onFrame(signal, update);
  onPreferences(() => update([]), signal);
  holdAttention(session, signal);
  return element;
}
