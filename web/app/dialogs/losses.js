// What a host's command would destroy, and the question that comes first.
/** @import { Player, Room, Settings } from "../net/protocol.js" */
/** @import { Session } from "../state/session.js" */
import { t } from "../i18n/i18n.js";
import { modes } from "../modes/modes.js";
import rules from "../net/rules.json";
import { isTeacher } from "../state/roles.js";
import { modeUses } from "../state/settings.js";
import { attempt } from "../ui/notices.js";
import { ask } from "../ui/question.js";

/** @typedef {Partial<Settings> & { words?: unknown[] }} Change */

/**
 * A host who switches the audience off knows that its seat goes, and is asked only if it has scored.
 * @param {Room} room
 * @param {Change} change
 */
function dropsAudience({ players, match, scores }, { audience, mode }) {
  const crowd = players.find((player) => player.crowd);
  if (!crowd) return false;
  return audience === false ? !match.over && scores[crowd.id] > 0 : Boolean(mode && !modeUses(mode, "audience"));
}

/**
 * The host cannot see the players' words, so any change of language counts: they may not be playable in it.
 * @param {Room} room
 * @param {Change} change
 */
function setsWrittenAside({ players, settings }, change) {
  const next = { ...settings, ...change };
  const playsListOnce = next.playOnce && (change.words || (settings.wordCount && !change.pack));
  const hasPlace = rules.writtenIn.includes(next.mode) && !next.public && !next.teacher && !playsListOnce;
  return players.some((player) => player.wrote) && (!hasPlace || next.language !== settings.language);
}

/**
 * @param {Room} room
 * @param {Change} change
 */
function lossesOf(room, change) {
  const { settings, round, match, scores } = room;
  /** @param {keyof Settings} name */
  const differs = (name) => name in change && (change[name] || 0) !== (settings[name] || 0);
  const dropsList = settings.wordCount && !change.words && (differs("language") || change.pack);
  const dealsAnew = change.words || change.pack || differs("inOrder") || differs("length");
  const hasScores = !match.over && Object.values(scores).some(Boolean);
  const startCost = modes[change.mode ?? ""]?.startCost;
  return [
    dropsList && t("loss.list", { n: settings.wordCount }),
    round && settings.teacher && differs("teacher") && t("loss.report"),
    round && settings.teacher && startCost && t(startCost),
    hasScores && (differs("rounds") || differs("playOnce") || (settings.playOnce && dealsAnew)) && t("loss.scores"),
    hasScores && settings.teams && differs("teams") && t("loss.teams"),
    dropsAudience(room, change) && t("loss.audience"),
    setsWrittenAside(room, change) && t("loss.written"),
  ].filter(Boolean);
}

/**
 * Changes the room's settings, if the host accepts what that would lose. Resolves to whether it did.
 * @param {Session} session
 * @param {Change} settings
 */
export async function configure(session, settings) {
  const losses = lossesOf(session.room, settings);
  if (losses.length > 0 && !(await ask(losses.join(" "), t("loss.goAhead")))) return false;
  return attempt(session.send({ type: "configure", settings }));
}

/**
 * @param {Session} session
 * @param {Player} player
 */
export const mayHandOver = async (session, { name }) =>
  !isTeacher(session) || ask(t("loss.teacher", { name }), t("player.makeHost"));
