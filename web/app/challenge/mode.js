// Everyone plays the same words, each on a board of their own and whenever they like.
/** @import { Leaving, Mode } from "../modes/mode.js" */
/** @import { Player, Room } from "../net/protocol.js" */
/** @import { Session } from "../state/session.js" */

import { t } from "../i18n/i18n.js";
import rules from "../net/rules.json";
import { findPlayer } from "../state/roles.js";
import { forgetSeat, setSeatAside } from "../state/seats.js";
import { h } from "../ui/dom.js";
import { entrants } from "./entrants.js";
import { purposeOf } from "./purpose.js";
import { keepPractice } from "./runs.js";

/** Above a challenge's 100 words, so that no two words of a room get one number. */
const NUMBERS_A_ROUND = 1000;
/** A tile for each of more words than this would not fit beneath a name. */
const MOST_TRACKED = 20;

/**
 * @param {Room} room
 * @param {Player} player
 */
function describePlayer({ progress, round }, { id }) {
  const result = progress?.[id] ?? round?.departed?.find((player) => player.id === id);
  if (!result) return undefined;
  const { done = 0, found = 0 } = result;
  const total = round?.words ?? 0;
  if (total === 1) return t(done ? (found ? "challenge.foundIt" : "challenge.missedIt") : "challenge.playing");
  return t(done < total ? "challenge.partWay" : "challenge.found", { n: found, done, total });
}

/** @param {Room} room */
function nameChallenge(room) {
  const purpose = purposeOf(room.settings);
  if (purpose === "daily") return t("home.today");
  if (purpose === "practice") return t("home.practice");
  const sender = findPlayer(room, room.host);
  return room.settings.title || (sender ? t("challenge.of", { name: sender.name }) : t("mode.challenge"));
}

/** Those who have been and gone are the company. @param {Room} room */
function invitation(room) {
  const sender = findPlayer(room, room.host);
  const challenged = room.settings.title || (sender && t("join.challengedBy", { name: sender.name }));
  return { heading: room.settings.daily ? t("home.today") : challenged, company: entrants(room) };
}

/**
 * The server keeps the board of one who leaves, for the same token, so this browser keeps the seat.
 * Practice starts afresh instead, and must not be a way around a word that is going badly.
 * @param {Session} session
 * @returns {Leaving}
 */
function leaving({ room, board }) {
  // Pupils share devices, so homework asks who has come back.
  if (room.settings.teacher) return { cost: "challenge.leaveShared", done: () => setSeatAside(room.code) };
  if (purposeOf(room.settings) !== "practice") return { cost: "challenge.leaveCost", done() {} };
  const givesUp = !board?.outcome;
  return {
    cost: givesUp ? "practice.leaveCost" : "practice.leaveFree",
    done() {
      if (givesUp) keepPractice(room.settings.language, { run: 0 });
      forgetSeat(room.code);
    },
  };
}

/** @type {Mode} */
export const challenge = {
  screen: "challenge",
  ownPace: true,
  purpose: purposeOf,
  isSolitary: (settings) => purposeOf(settings) === "practice",
  invitation,
  leaving,
  startCost: "loss.challenge",
  rules: () => [
    t("rules.ownBoard", { word: rules.points.word, chance: rules.points.chance }),
    t("rules.unfinished", { n: rules.points.allCells }),
  ],

  view({ board }, round) {
    const { mask = [], used = [], wrong = [], chances = round.fullChances, index = 0 } = board ?? {};
    const { clue, category, outcome, word } = board ?? {};
    const number = round.number * NUMBERS_A_ROUND + index;
    return { ...round, number, mask, used, wrong, chances, clue, category, outcome, word };
  },

  // There is no shared word to show a room, only how far each player has come.
  panel: (session, _signal, place) =>
    place === "bigScreen"
      ? { element: h("div"), update() {}, covers: () => (session.room.phase === "playing" ? "board" : undefined) }
      : undefined,

  track({ progress, round }, { id }) {
    const length = round?.words ?? 0;
    if (!progress?.[id] || length < 2 || length > MOST_TRACKED) return undefined;
    const { done = 0, found = 0 } = progress[id];
    return Array.from({ length }, (_, index) => ({ state: index < found ? "hit" : index < done ? "miss" : "blank" }));
  },

  describePlayer,
  describeProgress: nameChallenge,
  describeOutcome: () => t("challenge.over"),
  describeTurn: ({ room, you }) => t(room.progress?.[you] ? "challenge.pick" : "mode.challenge.how"),
  wrongWordCost: () => "solve.chance",
};
