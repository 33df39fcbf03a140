/** @import { App } from "../router.js" */
/** @import { Session } from "../state/session.js" */
import { t } from "../i18n/i18n.js";
import { describeProgress } from "../i18n/narration.js";
import { holdAttention } from "../parts/attention.js";
import { board } from "../parts/board.js";
import { inviteLink, qrCode, roomCode } from "../parts/invite.js";
import { masthead, preferencesButton } from "../parts/masthead.js";
import { players } from "../parts/players.js";
import { rules } from "../parts/rules.js";
import { onPreferences } from "../state/preferences.js";
import { load, save } from "../state/storage.js";
import { toggle } from "../ui/controls.js";
import { h, setAttributes, setText } from "../ui/dom.js";

const FEW_PLAYERS = 7; // one row of them fits beneath the picture

/** The way in, which a streamer hides from the audience. @param {string} code */
function invitation(code) {
  const element = h("section", { class: "card accent invitation" }, h("h2", {}, t("screen.join")), roomCode(code));
  inviteLink(code).then((link) => element.append(qrCode(link), h("p", {}, link.replace(/^https?:\/\//, ""))));
  element.hidden = !load("showCode", true);
  const visibility = toggle(t("screen.showCode"), !element.hidden, (shown) => {
    element.hidden = !shown;
    save("showCode", shown);
  });
  return { element, switch: visibility.element };
}

/**
 * The room for a TV, a projector or a stream. It is a watcher, so the answer never reaches it early.
 * @param {App} _app
 * @param {AbortSignal} signal
 * @param {Session} session
 */
export function bigScreen(_app, signal, session) {
  const title = h("h1", { tabindex: -1 });
  const wayIn = invitation(session.room.code);
  const game = board(session, signal, "bigScreen");
  const [crowd, standings, summary] = [players(session, "crowd"), players(session, "standings"), rules(session)];
  const banner = masthead(signal, () => session.room);
  const count = h("h2");
  const waitingRoom = h("div", { class: "waiting-room" }, banner.element, summary.element, count, crowd.element);
  const element = h(
    "div",
    { class: "big-screen" },
    h("header", { class: "bar" }, title, wayIn.switch, preferencesButton()),
    h("main", {}, waitingRoom, game.element),
    h("aside", { "aria-label": t("room.players") }, wayIn.element, standings.element),
  );

  function update() {
    const { room } = session;
    setAttributes(element, { "data-phase": room.phase });
    setText(title, describeProgress(room));
    waitingRoom.hidden = Boolean(room.round);
    game.element.hidden = standings.element.hidden = !room.round;
    setText(count, t("lobby.players", { n: room.players.length }));
    setAttributes(waitingRoom, { "data-crowded": room.players.length > FEW_PLAYERS });
    if (room.round) game.update();
    for (const part of room.round ? [standings] : [banner, crowd, summary]) part.update();
  }

  session.onFrame(signal, update);
  onPreferences(update, signal);
  holdAttention(session, signal);
  return element;
}
