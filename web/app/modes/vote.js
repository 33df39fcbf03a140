// Everyone votes, and the leading letter is played.
/** @import { Room, Round } from "../net/protocol.js" */
/** @import { Session } from "../state/session.js" */

import { t } from "../i18n/i18n.js";
import rules from "../net/rules.json";
import { voteChart } from "../parts/board/vote-chart.js";
import { competitors, may } from "../state/roles.js";
import { h, setText } from "../ui/dom.js";

/** @param {Session} session */
function myVote({ room, you, board }) {
  // Our board still has the last vote after it has closed.
  if (room.progress?.[you]) return room.progress[you].voted ? board?.vote : undefined;
  return room.round?.votes?.find((tally) => tally.players.includes(you))?.letter;
}

/** @param {Room} room */
const voters = (room) =>
  competitors(room).filter(
    ({ id }) => room.progress?.[id]?.voted ?? room.round?.votes?.some((tally) => tally.players.includes(id)),
  );

/** @param {Room} room */
function awaited(room) {
  const voted = voters(room);
  return competitors(room).filter((player) => player.connected && !player.idle && !voted.includes(player));
}

/** The open vote or, since a blind one shows nothing until it closes, this round's last. @param {Session} session */
function countsToShow({ room, feed }) {
  if (!room.progress) return (room.round?.votes ?? []).map(({ letter, players }) => ({ letter, n: players.length }));
  const closed = feed.lines.filter(({ kind }) => kind === "guess" || kind === "started").at(-1);
  return Object.entries(closed?.counts ?? {})
    .map(([letter, n]) => ({ letter, n }))
    .sort((a, b) => Number(b.letter === closed?.letter) - Number(a.letter === closed?.letter));
}

/** The chart, for the big screen. @param {Session} session */
function votePanel(session) {
  const [caption, chart] = [h("p", { class: "chart-caption" }), voteChart()];
  const element = h("div", { class: "vote-panel" }, chart.element, caption);

  /** @param {Round} round */
  function update(round) {
    const counts = countsToShow(session);
    setText(caption, session.room.progress && counts.length > 0 ? t("stage.lastVote") : "");
    element.hidden = Boolean(round.outcome);
    chart.show(counts, session.room.settings.language);
  }
  return { element, update };
}

/** @type {import("./mode.js").Mode} */
export const vote = {
  card: { picture: "M8 17h8v12H8zM20 4h8v25h-8zM32 12h8v17h-8z", preset: () => ({ chances: 6, turnSeconds: 20 }) },
  letterMove: "vote",
  guesser: "debrief.byVote",
  rules: ({ blind }) => [
    blind ? t("rules.blindVote", { n: rules.points.letter }) : t("rules.vote", { n: rules.points.cell }),
  ],

  panel: (session, _signal, place) =>
    place === "bigScreen" ? { ...votePanel(session), covers: () => "keyboard" } : undefined,

  awaited,
  hasMoved: (session) => Boolean(myVote(session)),

  markKey(session, { votes }, letter) {
    const n = votes?.find((tally) => tally.letter === letter)?.players.length;
    return { chosen: letter === myVote(session), count: n, label: n ? t("keyboard.votes", { n }) : undefined };
  },

  /** How many of those whom the vote waits for have voted. */
  remark({ room }) {
    const n = voters(room).length;
    return t("stage.turnout", { n, total: n + awaited(room).length });
  },

  describeTurn(session) {
    const letter = myVote(session);
    if (letter) return t("turn.voted", { letter });
    return t(may(session, "vote") ? "turn.vote" : "turn.voting");
  },

  describeOutcome: (_session, { outcome }) => (outcome === "won" ? t("result.won") : undefined),

  describeEvent(_room, { kind, letter, hits: n }) {
    if (kind === "guess") return t(n ? "event.votedHit" : "event.votedMiss", { letter, n });
    if (kind === "turnSkipped") return ""; // it only closes the vote, whose letter follows
    return kind === "timeout" ? t("event.timeUp") : undefined;
  },
};
