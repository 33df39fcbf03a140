// Everyone votes, and the leading letter is played.
/** @import { Room, Round } from "../net/protocol.js" */
/** @import { Session } from "../state/session.js" */
import { t } from "../i18n/i18n.js";
import { competitors, may } from "../state/roles.js";
import { h, keyedList, setAttributes, setText } from "../ui/dom.js";

const SHOWN_LETTERS = 8;

/** @typedef {{ letter: string, n: number, most: number }} Column */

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

/** @param {Column} column */
function bar({ letter }) {
  const count = h("span");
  const element = h("li", {}, count, " ", h("b", {}, letter));
  /** @param {Column} column */
  function update({ n, most }) {
    setText(count, `${n}`);
    setAttributes(element, { "aria-label": `${letter}, ${t("keyboard.votes", { n })}` });
    element.style.setProperty("--share", `${n / most}`);
  }
  return { element, update };
}

/** The leading letters of a vote as columns, to be read from the back of a class. @param {Session} session */
function voteChart(session) {
  const [caption, chart] = [h("p", { class: "chart-caption" }), h("ol", { class: "vote-chart" })];
  const element = h("div", { class: "vote-panel" }, chart, caption);
  const show = keyedList(chart, (/** @type {Column} */ column) => column.letter, bar);

  /** @param {Round} round */
  function update(round) {
    // The sort is stable, so of equals the one that would be played comes first.
    const counts = countsToShow(session).sort((a, b) => b.n - a.n);
    setText(caption, session.room.progress && counts.length > 0 ? t("stage.lastVote") : "");
    element.hidden = Boolean(round.outcome);
    show(counts.slice(0, SHOWN_LETTERS).map((count) => ({ ...count, most: counts[0].n })));
  }
  return { element, update };
}

/** @type {import("./mode.js").Mode} */
export const vote = {
  card: { picture: "M8 17h8v12H8zM20 4h8v25h-8zM32 12h8v17h-8z", preset: () => ({ chances: 6, turnSeconds: 20 }) },
  letterMove: "vote",
  guesser: "debrief.byVote",

  panel: (session, _signal, place) =>
    place === "bigScreen" ? { ...voteChart(session), covers: () => "keyboard" } : undefined,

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
    return kind === "timeout" ? t("event.timeUp") : undefined;
  },
};
