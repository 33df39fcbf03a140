/** @import { RoomEvent } from "../net/protocol.js" */
/** @import { App } from "../router.js" */
/** @import { Session } from "../state/session.js" */
import { t } from "../i18n/i18n.js";
import { describeProgress } from "../i18n/narration.js";
import { modeOf, viewOf } from "../modes/modes.js";
import { board } from "../parts/board/board.js";
import { masthead, preferencesButton } from "../parts/home/masthead.js";
import { gathering } from "../parts/lobby/gathering.js";
import { inviteLink, qrCode, roomCode } from "../parts/lobby/invite.js";
import { rules } from "../parts/lobby/rules.js";
import { flyingPoints } from "../parts/people/flying-points.js";
import { crowding, players } from "../parts/people/players.js";
import { reactionBubbles } from "../parts/people/reactions.js";
import { teamScores } from "../parts/people/teams.js";
import { holdAttention } from "../parts/room/attention.js";
import { spelling } from "../spelling/spelling.js";
import { onPreferences } from "../state/preferences.js";
import { isInLobby } from "../state/roles.js";
import { load, save } from "../state/storage.js";
import { toggle } from "../ui/controls.js";
import { h, setAttributes, setText } from "../ui/dom.js";

const MOST_LANES = 10; // in two columns; more players get small cards

const isOverlay = () => document.documentElement.hasAttribute("data-overlay");

/** The way in. It folds into a corner once play starts, and a streamer hides it. @param {string} code */
function invitation(code) {
  const element = h("aside", { class: "card accent invitation" }, h("h2", {}, t("screen.join")), roomCode(code));
  inviteLink(code).then((link) => {
    const place = link.replace(/^https?:\/\//, "").slice(0, -code.length);
    element.append(qrCode(link), h("p", {}, place, h("wbr"), code));
  });
  // An overlay has no switch, and its viewers no other way to learn the code.
  element.hidden = !isOverlay() && !load("showCode", true);
  const visibility = toggle(t("screen.showCode"), !element.hidden, (shown) => {
    element.hidden = !shown;
    save("showCode", shown);
  });
  return { element, switch: visibility.element };
}

/**
 * The room for a TV, a projector or a stream. It is a watcher, so the answer never reaches it early.
 * @param {App} app
 * @param {AbortSignal} signal
 * @param {Session} session
 */
export function bigScreen(app, signal, session) {
  const title = h("h1", { tabindex: -1 });
  const wayIn = invitation(session.room.code);
  const game = board(app, session, signal, "bigScreen");
  const [crowd, summary, banner] = [
    gathering(session, "bigScreen"),
    rules(session),
    masthead(signal, () => session.room),
  ];
  const [strip, teams] = [players(session, "strip", "bigScreen"), teamScores(session)];
  const [points, bubbles] = [flyingPoints(session), reactionBubbles(session)];
  const spelled = spelling(session, signal, { place: "bigScreen" });
  const count = h("h2");
  const waitingRoom = h("div", { class: "waiting-room" }, banner.element, summary.element, count, crowd.element);
  const element = h(
    "div",
    { class: "big-screen" },
    h(
      "header",
      { class: "bar" },
      title,
      teams.element,
      h("div", { class: "screen-tools" }, wayIn.switch, preferencesButton()),
    ),
    h("main", {}, waitingRoom, game.element, strip.element, spelled.element),
    wayIn.element,
    points.element,
    bubbles.element,
  );

  /** @param {RoomEvent[]} events */
  function update(events) {
    const { room } = session;
    const inLobby = isInLobby(room);
    setAttributes(element, {
      "data-phase": inLobby ? "lobby" : room.phase,
      "data-lanes": viewOf(session)?.fullChances === 0 && room.players.length <= MOST_LANES,
      "data-voting": Boolean(modeOf(room).awaited),
      "data-crowding": crowding(room.players.length),
    });
    setText(title, (inLobby && room.settings.title) || describeProgress(room));
    waitingRoom.hidden = !inLobby;
    game.element.hidden = inLobby;
    const watching = room.settings.audience && t("room.watchers", { n: room.watchers });
    setText(count, [t("lobby.players", { n: room.players.length }), watching].filter(Boolean).join(" · "));
    for (const part of inLobby ? [banner, crowd, summary] : [game, teams, strip, points]) part.update();
    spelled.update();
    bubbles.update(events);
  }

  session.onFrame(signal, update);
  onPreferences(() => update([]), signal);
  // An overlay stays silent: the streamer's own page has the sound.
  if (!isOverlay()) holdAttention(session, signal);
  return element;
}
