// The games that a host chooses among. Each is a mode, but the classic mode is two: with the last call it is the party.
/** @import { Room, Settings } from "../../net/protocol.js" */
import { modes } from "../../modes/modes.js";
import rules from "../../net/rules.json";
import { competitors } from "../../state/roles.js";

const PARTY_PICTURE = "M10 30l6-19 13 13zM22 9q4-3 1-7M31 18q4-4 9 0M27 13l7-7M39 4v.1M43 11v.1M38 27v.1";

export const FIRST_GAMES = ["party", "race", "setter"];
export const OTHER_GAMES = Object.keys(modes).filter((mode) => modes[mode].card && !FIRST_GAMES.includes(mode));

/** @param {Pick<Settings, "mode" | "buzz">} settings */
export const gameOf = ({ mode, buzz }) => (mode === "classic" && buzz ? "party" : mode);

/** @param {string} game */
const modeFor = (game) => (game === "party" ? "classic" : game);

/** @param {string} game */
export const pictureOf = (game) => (game === "party" ? PARTY_PICTURE : modes[game]?.card?.picture);

/** @param {number} rounds */
const madeEven = (rounds) => rounds + (rounds % 2);

/**
 * The settings that suit a game. Of two setters each sets as often as the other, and a final would favour one.
 * @param {string} game
 * @param {number} players
 * @returns {Partial<Settings>}
 */
function presetOf(game, players) {
  const { rounds, finale } = rules.party;
  const match = game === "setter" && players === 2 ? { rounds: madeEven(rounds), finale: false } : { rounds, finale };
  return { ...modes[modeFor(game)]?.card?.preset(players), ...match, buzz: game !== "classic" };
}

/**
 * The change that makes a room play a game. The game brings its preset, but leaves alone what the host has chosen.
 * @param {string} game
 * @param {Room} room
 * @param {Settings} [settings] The room's, where changes to them are still on their way.
 */
export function switchTo(game, room, settings = room.settings) {
  const players = competitors(room).length;
  // Players may have come and gone since the present game was picked.
  const present = [1, 2, settings.maxPlayers].map((count) => presetOf(gameOf(settings), count));
  // Another number of rounds would end the match that is being played.
  const fixed = room.round && !room.match.over ? ["rounds", "finale"] : [];
  /** @param {keyof Settings} name */
  const isFree = (name) => !fixed.includes(name) && present.some((it) => (it[name] || 0) === (settings[name] || 0));
  const preset = Object.entries(presetOf(game, players));
  /** @type {Partial<Settings>} */
  const change = Object.fromEntries(preset.filter(([name]) => isFree(/** @type {keyof Settings} */ (name))));
  change.mode = modeFor(game);
  if (change.mode === "classic") change.buzz = game === "party";
  if (game === "setter" && players === 2 && fixed.length === 0) change.rounds ??= madeEven(settings.rounds ?? 0);
  return change;
}

/** A game that would suit this many players better than the present one. @param {Room} room */
export function betterGame(room) {
  const { mode, teacher, audience } = room.settings;
  const players = competitors(room).length;
  if (audience) return undefined;
  if (players === 2) return gameOf(room.settings) === "party" && !teacher ? "setter" : undefined;
  // Where everyone moves at once, nobody waits, however many they are.
  if (!modes[mode]?.card?.takesTurns) return undefined;
  return Object.keys(modes).find((name) => players > (modes[name].card?.bestAbove ?? Infinity));
}
