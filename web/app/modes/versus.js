// Each player has a stock of chances of their own.
/** @import { Round } from "../net/protocol.js" */
import { t } from "../i18n/i18n.js";
import { findPlayer, isTeacher, isWriter } from "../state/roles.js";

/**
 * The writer of the word has no chances. They seem to have all of theirs, or all could tell who it is.
 * @param {Round | null} round
 * @param {string} id
 */
const stockOf = (round, id) => round?.stocks?.[id] ?? (round?.written ? round.fullChances : undefined);

/** @type {import("./mode.js").Mode} */
export const versus = {
  card: {
    picture: "M28 2L15 18h8l-3 12 13-17h-8zM3 10l6 6-6 6M45 10l-6 6 6 6",
    takesTurns: true,
    // Every player's chances work on the one word, so with more players each needs fewer.
    preset: (players) => ({ chances: players > 3 ? 2 : 3, turnSeconds: 30 }),
  },

  rules: ({ buzz }) => [t(buzz ? "rules.out" : "rules.outByWord")],

  view: ({ you }, round) => ({ ...round, chances: round.stocks?.[you] ?? round.chances }),

  // An onlooker has no stock, and is shown that of whoever has the turn.
  chancesOwner: (session, { turn }) =>
    !session.you || isTeacher(session) ? findPlayer(session.room, turn) : undefined,

  finish: ({ round }, { id }) => (round?.stocks?.[id] === 0 ? "out" : undefined),

  remark(session, { stocks = {} }) {
    if (!session.you || isTeacher(session) || isWriter(session)) return undefined;
    if (!(session.you in stocks)) return t("stage.nextRound");
    return stocks[session.you] === 0 ? t("stage.out") : undefined;
  },

  // The round is also lost when those who have chances left would keep the others waiting.
  describeOutcome: (_session, { outcome, stocks = {} }) =>
    outcome === "lost" && Object.values(stocks).some((left) => left > 0) ? t("result.abandoned") : undefined,

  describePlayer({ phase, round }, { id }) {
    const n = stockOf(round, id);
    return phase === "playing" && n !== undefined ? `${n} ${t("stage.chances", { n })}` : undefined;
  },

  track({ phase, round }, { id }) {
    const left = stockOf(round, id);
    if (phase !== "playing" || !round || left === undefined) return undefined;
    return Array.from({ length: round.fullChances }, (_, index) => ({ state: index < left ? "hit" : "blank" }));
  },

  wrongWordCost: ({ buzz }) => (buzz ? undefined : "solve.out"),
};
