// Everyone plays the same word at once, each on a board of their own.
/** @import { Progress, Room } from "../net/protocol.js" */
/** @import { Mark } from "./mode.js" */

import { listOf, t } from "../i18n/i18n.js";
import rules from "../net/rules.json";
import { cellsOf } from "../parts/board/word-layout.js";
import { findPlayer, isTeacher, isWriter } from "../state/roles.js";
import { h } from "../ui/dom.js";

/** How many tiles each board began with face down. @param {Room} room */
const hiddenTiles = ({ round }) => round?.mask.filter((cell) => cell === "_").length ?? 0;

/**
 * The writer of the word has no board. Until the end they seem to have an untouched one, or all could tell who it is.
 * @param {Room} room
 * @param {string} id
 * @returns {Progress | undefined}
 */
const progressOf = ({ progress, round, phase }, id) =>
  progress?.[id] ?? (round?.written && phase === "playing" ? { chances: round.fullChances } : undefined);

/**
 * A rival's letters, in the order that they were played.
 * @param {Progress} progress
 * @returns {Mark[]}
 */
const guesses = ({ used = [], wrong = [] }) =>
  used.map((letter) => ({ letter, state: wrong.includes(letter) ? "miss" : "hit" }));

/** @type {import("./mode.js").Mode} */
export const race = {
  card: {
    picture: "M13 30V3M13 4h24l-5 7.5 5 7.5H13zM2 9h6M4 15h4M2 21h6",
    preset: () => ({ chances: 6, turnSeconds: 90 }),
    timesRound: true,
    bestAbove: 8,
  },

  rules: () => [
    t("rules.ownBoard", { word: rules.points.word, chance: rules.points.chance }),
    t("rules.places", { places: listOf(rules.points.places) }),
    t("rules.unfinished", { n: rules.points.allCells }),
  ],

  view({ room, you, board }, round) {
    const mine = room.progress?.[you];
    const outcome = (mine ?? round).outcome;
    // The event that ends the round comes before our last board, and an onlooker has no board at all.
    const found = outcome === "won" && round.word ? { mask: cellsOf(round.word) } : {};
    return { ...round, ...board, ...found, outcome, written: round.written, fullChances: mine ? round.fullChances : 0 };
  },

  // The keys are of no use to one who has finished, or who has no board.
  panel: (session) => ({
    element: h("div", { hidden: true }),
    update() {},
    covers() {
      const mine = session.room.progress?.[session.you];
      return mine && !mine.outcome ? undefined : "keyboard";
    },
  }),

  finish({ progress }, { id }) {
    const { outcome, place } = progress?.[id] ?? {};
    return outcome === "lost" ? "out" : place;
  },

  track(room, { id }) {
    const progress = progressOf(room, id);
    if (!progress) return undefined;
    if (room.phase === "over") return guesses(progress);
    const { shown = 0 } = progress;
    const out = progress.outcome === "lost";
    return Array.from({ length: hiddenTiles(room) }, (_, index) => ({
      state: out ? "miss" : index < shown ? "hit" : "blank",
    }));
  },

  describePlayer(room, { id }) {
    const { outcome, place, shown = 0, chances } = progressOf(room, id) ?? {};
    if (outcome === "won") return t("race.place", { n: place });
    if (chances === undefined) return undefined;
    if (outcome === "lost" && room.phase === "playing") return t("result.lost");
    return t("race.shown", { n: shown, total: hiddenTiles(room) });
  },

  describeTurn(session) {
    const { progress = {} } = session.room;
    const mine = progress[session.you];
    if (mine?.outcome) return mine.outcome === "won" ? t("race.done", { n: mine.place }) : t("race.out");
    if (mine) return t("race.go");
    if (session.you && !isTeacher(session) && !isWriter(session)) return t("stage.nextRound");
    const all = Object.values(progress);
    return t("race.found", { n: all.filter(({ outcome }) => outcome === "won").length, total: all.length });
  },

  describeOutcome({ room, you }, round) {
    const winner = findPlayer(room, round.winner);
    if (!winner) return round.outcome === "lost" ? t("race.nobody") : undefined;
    return winner.id === you ? t("race.youFirst") : t("race.first", { name: winner.name });
  },

  describeEvent: (_room, { kind }) => (kind === "timeout" || kind === "turnSkipped" ? t("event.timeUp") : undefined),

  wrongWordCost: () => "solve.chance",
};
