/** @import { Round } from "../net/protocol.js" */
/** @import { Session } from "../state/session.js" */
import { t } from "../i18n/i18n.js";
import { mustSetWord } from "../state/roles.js";
import { h, setAttributes, setText } from "../ui/dom.js";
import { onDemand } from "../ui/notices.js";
import { ticker } from "./feed.js";
import { keyboard } from "./keyboard.js";
import { result } from "./result.js";
import { stage } from "./stage.js";
import { turn } from "./turn.js";
import { word } from "./word.js";

/**
 * A round, from the choice of its word to its result.
 * @param {Session} session
 * @param {AbortSignal} signal
 * @param {number} largestTile In pixels.
 * @param {HTMLElement} [extra] Goes beneath the keyboard.
 */
export function board(session, signal, largestTile, extra) {
  const parts = {
    stage: stage(session),
    word: word(signal, largestTile),
    ticker: ticker(session),
    turn: turn(session, signal),
    keyboard: keyboard(session, signal),
    result: result(session, signal),
  };
  const clue = h("p", { class: "clue", tabindex: 0 });
  const setterSlot = h("div", { class: "setter" });
  const element = h(
    "div",
    { class: "board" },
    h("div", { class: "puzzle" }, parts.stage.element, parts.word.element, clue),
    h(
      "div",
      { class: "controls" },
      parts.ticker.element,
      parts.turn.element,
      setterSlot,
      parts.keyboard.element,
      extra,
      parts.result.element,
    ),
  );
  let wasSetting = false;

  /** @param {Round} round */
  function update(round) {
    const { phase, match, settings } = session.room;
    const setting = mustSetWord(session);
    setAttributes(element, { "data-outcome": round.outcome, "data-final": match.over, "data-setting": setting });
    setAttributes(parts.word.element, { lang: settings.language });
    setText(clue, round.clue ? t("board.clue", { clue: round.clue }) : "");
    parts.keyboard.element.hidden = phase === "over" || setting;
    if (!setting) setterSlot.replaceChildren();
    else if (!wasSetting) {
      onDemand(import("./setter.js"), ({ setter }) => wasSetting && setterSlot.replaceChildren(setter(session)));
    }
    wasSetting = setting;
    for (const part of Object.values(parts)) part.update(round);
  }
  return { element, update };
}
