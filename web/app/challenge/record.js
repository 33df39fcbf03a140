// Writes down what a board means beyond its room: a day's result, or a word of a practice run.
/** @import { Board } from "../net/protocol.js" */
/** @import { Session } from "../state/session.js" */
import { t } from "../i18n/i18n.js";
import { squaresOf } from "../parts/result/squares.js";
import { myGroups, shareDay } from "../state/groups.js";
import { isOwner } from "../state/roles.js";
import { toast } from "../ui/notices.js";
import { firstResultOn, keepDay } from "./days.js";
import { OWN_CODE_LENGTH } from "./entries.js";
import { keepPassFor } from "./passes.js";
import { purposeOf } from "./purpose.js";
import { countWord, keepPractice } from "./runs.js";

/**
 * @param {Session} session
 * @param {Board} board
 */
function recordDay(session, { outcome, hits = [] }) {
  const { code, settings } = session.room;
  const { daily: date = "", language, maxPlayers } = settings;
  const won = outcome && outcome === "won";
  const late = (maxPlayers === 1 && code.length !== OWN_CODE_LENGTH) || undefined;
  keepDay({ date, language, room: code, won, squares: outcome && squaresOf(hits, outcome === "won"), late });
  const first = outcome && !late && firstResultOn(date);
  if (first) for (const group of myGroups()) shareDay(session, group, first);
}

/**
 * @param {Session} session
 * @param {Board} board
 */
function recordPractice({ room: { code, round, settings } }, { index, outcome }) {
  const word = `${code} ${round?.number} ${index}`;
  if (!outcome) keepPractice(settings.language, { room: code, current: word });
  else if (countWord(settings.language, word, outcome === "won")) toast(t("practice.newBest"));
}

/**
 * @param {Session} session
 * @param {AbortSignal} signal
 */
export function keepRecords(session, signal) {
  /** @type {Board | null} */
  let recorded = null;
  let askedForPass = false;
  session.watch(signal, () => {
    const { room, board } = session;
    const purpose = purposeOf(room.settings);
    if (room.locked && isOwner(session) && !askedForPass) {
      askedForPass = true;
      session.send({ type: "screenPass" }).then(
        (result) => keepPassFor(room.code, /** @type {{ pass: string }} */ (result).pass),
        () => {}, // the next visit asks again
      );
    }
    // Every answer brings the board again, even those to what is sent from here.
    if (!board?.mask || JSON.stringify(board) === JSON.stringify(recorded)) return;
    recorded = board;
    if (purpose === "daily") recordDay(session, board);
    if (purpose === "practice") recordPractice(session, board);
  });
}
