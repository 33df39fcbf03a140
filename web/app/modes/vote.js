// Everyone votes, and the leading letter is played.
/** @import { Round } from "../net/protocol.js" */
/** @import { Session } from "../state/session.js" */
import { t } from "../i18n/i18n.js";
import { competitors, may } from "../state/roles.js";
import { h, keyedList, setAttributes, setText } from "../ui/dom.js";

const SHOWN_LETTERS = 8;

/** @typedef {{ letter: string, n: number, most: number }} Column */

/** @param {Session} session */
const myVote = ({ room, you }) => room.round?.votes?.find((tally) => tally.players.includes(you))?.letter;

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

/** The leading letters of a vote as columns, to be read from the back of a class. */
function voteChart() {
  const element = h("ol", { class: "vote-chart" });
  const show = keyedList(element, (/** @type {Column} */ column) => column.letter, bar);

  /** @param {Round} round */
  function update(round) {
    // The sort is stable, so of equals the one that would be played comes first.
    const counts = (round.votes ?? [])
      .map(({ letter, players }) => ({ letter, n: players.length }))
      .sort((a, b) => b.n - a.n);
    element.hidden = Boolean(round.outcome);
    show(counts.slice(0, SHOWN_LETTERS).map((count) => ({ ...count, most: counts[0].n })));
  }
  return { element, update };
}

/** @type {import("./mode.js").Mode} */
export const vote = {
  card: { picture: "M8 17h8v12H8zM20 4h8v25h-8zM32 12h8v17h-8z", preset: { chances: 6, turnSeconds: 20 } },
  letterMove: "vote",
  guesser: "debrief.byVote",

  panel: (_session, _signal, place) =>
    place === "bigScreen" ? { ...voteChart(), covers: () => "keyboard" } : undefined,

  hasMoved: (session) => Boolean(myVote(session)),

  markKey(session, { votes }, letter) {
    const n = votes?.find((tally) => tally.letter === letter)?.players.length;
    return { chosen: letter === myVote(session), count: n, label: n ? t("keyboard.votes", { n }) : undefined };
  },

  /** How many of those whom the vote waits for have voted. */
  remark({ room }, { votes = [] }) {
    const voters = votes.flatMap((tally) => tally.players);
    const awaited = competitors(room).filter(({ id, connected, idle }) => connected && !idle && !voters.includes(id));
    return t("stage.turnout", { n: voters.length, total: voters.length + awaited.length });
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
