/** @import { Round } from "../../net/protocol.js" */
/** @import { Session } from "../../state/session.js" */
import { t } from "../../i18n/i18n.js";
import { modeOf } from "../../modes/modes.js";
import { isLastCall } from "../../state/last-call.js";
import { isGentle } from "../../state/roles.js";
import { h, keyedList, setAttributes, setText } from "../../ui/dom.js";
import { figure } from "../figure/figure.js";

/**
 * A line on how this round differs for us from the usual game.
 * @param {Session} session
 * @param {Round} round
 */
function remark(session, round) {
  if (session.room.phase !== "playing" || isLastCall(session.room)) return "";
  if (round.barred?.includes(session.you)) return t("stage.barred");
  return modeOf(session.room).remark?.(session, round) ?? "";
}

/** The picture, with the chances and the wrong letters beside it. @param {Session} session */
export function stage(session) {
  const picture = figure();
  const owner = h("bdi", { class: "name", translate: "no" });
  const count = h("strong");
  const caption = h("span");
  const pips = h("div", { class: "pips" });
  const misses = h("ul", { class: "misses", "aria-label": t("stage.misses") });
  const note = h("p", { class: "remark" });
  const showPips = keyedList(
    pips,
    (/** @type {{ index: number, spent: boolean }} */ pip) => pip.index,
    () => {
      const element = h("i");
      return { element, update: ({ spent }) => setAttributes(element, { "data-spent": spent }) };
    },
  );
  const showMisses = keyedList(misses, String, (/** @type {string} */ letter) => ({
    element: h("li", { lang: session.room.settings.language, translate: "no" }, letter),
  }));
  const chances = h("p", { class: "chances" }, count, " ", caption);
  const tally = h("div", { class: "tally" }, owner, chances, pips, misses, note);
  const element = h("div", { class: "stage" }, h("div", { class: "picture" }, picture.element), tally);

  /** @param {Round} round */
  function update(round) {
    element.hidden = round.fullChances === 0 || isLastCall(session.room);
    if (element.hidden) return;
    const left = round.chances;
    const outcome = round.skipped ? undefined : round.outcome;
    picture.update({ left, full: round.fullChances, gentle: isGentle(session.room), outcome });
    setText(owner, modeOf(session.room).chancesOwner?.(session, round)?.name ?? "");
    setText(count, `${left}`);
    setText(caption, t("stage.chances", { n: left }));
    setAttributes(tally, { "data-low": left <= 1 });
    showPips(Array.from({ length: round.fullChances }, (_, index) => ({ index, spent: index >= left })));
    showMisses(round.wrong);
    setText(note, remark(session, round));
  }
  return { element, update };
}
