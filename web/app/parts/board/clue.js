/** @import { Round, Settings } from "../../net/protocol.js" */
/** @import { Session } from "../../state/session.js" */
import { t } from "../../i18n/i18n.js";
import { modeOf } from "../../modes/modes.js";
import { h, setAttributes, setText } from "../../ui/dom.js";
import { isPicture } from "./is-picture.js";

/** A clue in words. A screen reader would read a picture out by its name, which is the answer. @param {string} clue */
export const describeClue = (clue) => (isPicture(clue) ? t("board.picture") : t("board.clue", { clue }));

/**
 * When the clue will come. Only a pack's word with a category is sure to have one.
 * @param {Settings} settings
 * @param {Round} round
 */
const describeWait = ({ clueAfter: n = 0, wordCount }, { category, fullChances }) =>
  category && !wordCount && n > 0 && n < fullChances ? t("board.clueAfter", { n }) : "";

/** The round's clue, as a line or a large picture. Until it comes, when it will or the mode's tip. @param {Session} session */
export function clue(session) {
  const element = h("p", { class: "clue", tabindex: 0 });

  /** @param {Round} round */
  function textFor(round) {
    if (round.clue) return describeClue(round.clue);
    if (round.outcome) return "";
    const { tip } = modeOf(session.room);
    return describeWait(session.room.settings, round) || (tip ? t(tip) : "");
  }

  /** @param {Round} round */
  function update(round) {
    const picture = round.clue && isPicture(round.clue) ? round.clue : undefined;
    if (!picture) setText(element, textFor(round));
    else if (element.textContent !== picture) element.replaceChildren(h("span", { "aria-hidden": true }, picture));
    setAttributes(element, {
      role: picture && "img",
      "aria-label": picture && textFor(round),
      "data-fresh": Boolean(round.clue && session.room.settings.clueAfter && !round.outcome),
      "data-awaited": !round.clue,
    });
  }
  return { element, update };
}
