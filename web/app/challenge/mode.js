// Everyone plays the same words, each on a board of their own and whenever they like.
/** @import { Invitation, Leaving, Mode } from "../modes/mode.js" */
/** @import { Player, Room } from "../net/protocol.js" */
/** @import { Session } from "../state/session.js" */

import { dateName, t } from "../i18n/i18n.js";
import rules from "../net/rules.json";
import { localDate } from "../state/calendar.js";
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
  const { done = 0, found } = result;
  const total = round?.words ?? 0;
  if (found === undefined) return t("challenge.played", { n: done, total }); // homework keeps its marks to itself
  if (total === 1) return t(done ? (found ? "challenge.foundIt" : "challenge.missedIt") : "challenge.playing");
  return t(done < total ? "challenge.partWay" : "challenge.found", { n: found, done, total });
}

/** @param {Room} room */
function nameChallenge(room) {
  const purpose = purposeOf(room.settings);
  const { daily } = room.settings;
  if (daily) return daily === localDate() ? t("home.today") : t("daily.of", { date: dateName(daily) });
  if (purpose === "practice") return t("home.practice");
  const sender = findPlayer(room, room.host);
  return room.settings.title || (sender ? t("challenge.of", { name: sender.name }) : t("mode.challenge"));
}

/** Those who have been and gone are the company. @param {Room} room @returns {Invitation} */
function invitation(room) {
  const sender = findPlayer(room, room.host);
  const challenged = room.settings.title || (sender && t("join.challengedBy", { name: sender.name }));
  const company = entrants(room);
  if (room.phase === "over") {
    return { heading: nameChallenge(room), company, shut: t("challenge.hasEnded"), watch: t("challenge.seeResults") };
  }
  return { heading: room.settings.daily ? nameChallenge(room) : challenged, company };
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
      if (givesUp) keepPractice(room.settings.language, { run: 0, current: undefined });
      forgetSeat(room.code);
    },
  };
}

/** @type {Mode} */
export const challenge = {
  screen: "challenge",
  ownPace: true,
  purpose: purposeOf,
  invitesNobody: ({ settings, phase }) => settings.maxPlayers === 1 || phase === "over",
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
    const { done = 0, found, missed = [] } = progress[id];
    // Homework does not say which words were missed, and nor does a room from an earlier release.
    if (found === undefined || found + missed.length < done) return undefined;
    return Array.from({ length }, (_, index) => ({
      state: index >= done ? "blank" : missed.includes(index + 1) ? "miss" : "hit",
    }));
  },

  describePlayer,
  describeProgress: nameChallenge,
  describeOutcome: () => t("challenge.over"),
  describeTurn: ({ room, you }) => t(room.progress?.[you] ? "challenge.pick" : "mode.challenge.how"),
  wrongWordCost: () => "solve.chance",
};
