// No mode of its own, but what an audience adds to one: in its turn, the watchers vote.
/** @import { Session } from "../state/session.js" */
/** @import { Mode } from "./mode.js" */
import { t } from "../i18n/i18n.js";
import { voteChart } from "../parts/board/vote-chart.js";
import { isCrowdsTurn } from "../state/audience.js";
import { isHost, may } from "../state/roles.js";
import { h, setAttributes, setText } from "../ui/dom.js";

/** A key has room for three figures. */
const MOST_ON_A_KEY = 999;

/** The event of the audience's latest letter in this round. @param {Session} session */
const lastBallot = ({ feed }) => feed.lines.filter(({ kind, counts }) => counts || kind === "started").at(-1);

/** The open ballot, or else the last one, with the size of the audience. @param {Session} session */
function ballot(session) {
  const [chart, caption] = [voteChart(), h("p")];
  const element = h("div", { class: "ballot" }, chart.element, caption);

  function update() {
    const { room, audience, you } = session;
    const open = isCrowdsTurn(room);
    const { counts = {}, refused = 0 } = open
      ? { counts: audience.counts(room), refused: audience.refused(room) }
      : (lastBallot(session) ?? {});
    // In the keyboard's order, which breaks a tie.
    const columns = room.keyboard.flat().flatMap((letter) => (counts[letter] ? { letter, n: counts[letter] } : []));
    const votes = columns.reduce((sum, { n }) => sum + n, 0);
    const turnout = open ? t("keyboard.votes", { n: votes }) : votes > 0 && t("stage.lastVote");
    const refusals = refused > 0 && isHost(session) && t("audience.refused", { n: refused });
    chart.show(columns, room.settings.language);
    setText(caption, [turnout, refusals, t("room.watchers", { n: room.watchers })].filter(Boolean).join(" · "));
    const dispensable = Boolean(you) && !refusals;
    setAttributes(element, { "data-open": open, "data-dispensable": dispensable, hidden: room.phase === "over" });
  }
  return { element, update };
}

/** @param {Mode} mode @returns {Mode} */
const extend = (mode) => ({
  ...mode,
  panel: ballot,
  hasMoved: ({ room, audience }) => Boolean(audience.ownVote(room)),

  markKey({ room, audience }, _round, letter) {
    const n = audience.counts(room)[letter];
    return {
      chosen: letter === audience.ownVote(room),
      count: n > MOST_ON_A_KEY ? `${Math.round(n / 1000)}k` : n,
      label: n ? t("keyboard.votes", { n }) : undefined,
    };
  },

  describeTurn(session, round) {
    if (!isCrowdsTurn(session.room)) return mode.describeTurn?.(session, round);
    const letter = session.audience.ownVote(session.room);
    return letter ? t("turn.voted", { letter }) : t(may(session, "vote") ? "turn.vote" : "audience.voting");
  },
});

/** A mode's panel is kept for as long as the mode is the same object. @type {Map<Mode, Mode>} */
const extended = new Map();

/** @param {Mode} mode */
export function withCrowd(mode) {
  const result = extended.get(mode) ?? extend(mode);
  extended.set(mode, result);
  return result;
}
