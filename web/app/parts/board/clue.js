/** @import { Room, Round, Settings } from "../../net/protocol.js" */
/** @import { Session } from "../../state/session.js" */
import { t } from "../../i18n/i18n.js";
import { modeOf } from "../../modes/modes.js";
import { h, setAttributes, setText } from "../../ui/dom.js";
import { markOverflow } from "../../ui/overflow.js";
import { isPicture } from "./is-picture.js";

const ZOOMS = [5, 3.7, 2.7, 2, 1.5, 1.2];
/** In characters. A longer clue gets smaller type. */
const SHORT_CLUE = 60;

/** A clue in words. A screen reader would read a picture out by its name, which is the answer. @param {string} clue */
export const describeClue = (clue) => (isPicture(clue) ? t("board.picture") : t("board.clue", { clue }));

/**
 * When the clue will come. Only a pack's word with a category is sure to have one.
 * @param {Settings} settings
 * @param {Round} round
 */
const describeWait = ({ clueAfter: n = 0, wordCount }, { category, fullChances }) =>
  category && !wordCount && n > 0 && n < fullChances ? t("board.clueAfter", { n }) : "";

/**
 * How many times a picture is magnified. At a party it would give the word away, so it starts as a close-up
 * and widens with each letter. For a class, the trainer or a lone player it is the question, and shows whole.
 * @param {Room} room
 * @param {Round} round
 */
function zoomOf(room, { used, wrong, outcome }) {
  const { teacher, clueLanguage, clueAfter = 0 } = room.settings;
  if (outcome || room.phase === "over" || teacher || clueLanguage || modeOf(room).ownPace) return 1;
  const lettersSinceClue = used.length - 1 - used.indexOf(wrong[clueAfter - 1]);
  return ZOOMS[lettersSinceClue] ?? 1;
}

/**
 * The round's clue, as a line or a large picture. Until it comes, when it will or the mode's tip.
 * @param {Session} session
 * @param {AbortSignal} signal
 */
export function clue(session, signal) {
  const element = h("p", { class: "clue", tabindex: 0 });
  const markMore = markOverflow(element, [], signal);

  /** @param {Round} round */
  function textFor(round) {
    if (round.clue) return describeClue(round.clue);
    if (round.outcome || round.lastCall) return ""; // no more letters, so no more misses
    const { tip } = modeOf(session.room);
    return describeWait(session.room.settings, round) || (tip ? t(tip) : "");
  }

  /** @param {Round} round */
  function update(round) {
    const picture = round.clue && isPicture(round.clue) ? round.clue : undefined;
    const before = element.textContent;
    if (!picture) setText(element, textFor(round));
    else if (before !== picture) element.replaceChildren(h("span", { "aria-hidden": true }, picture));
    setAttributes(element, {
      role: picture && "img",
      translate: round.clue ? "no" : undefined, // a translated clue may be the answer
      "aria-label": picture && textFor(round),
      "data-fresh": Boolean(round.clue && !round.outcome),
      "data-awaited": !round.clue,
      "data-long": (round.clue?.length ?? 0) > SHORT_CLUE,
    });
    element.style.setProperty("--zoom", `${zoomOf(session.room, round)}`);
    if (element.textContent !== before) markMore();
  }
  return { element, update };
}
