/** @import { Mode, Panel, Place } from "../modes/mode.js" */
/** @import { Session } from "../state/session.js" */
import { t } from "../i18n/i18n.js";
import { modeOf, viewOf } from "../modes/modes.js";
import { h, setAttributes, setText } from "../ui/dom.js";
import { ticker } from "./feed.js";
import { keyboard } from "./keyboard.js";
import { result } from "./result.js";
import { stage } from "./stage.js";
import { turn } from "./turn.js";
import { word } from "./word.js";

/** In pixels. */
const LARGEST_TILE = { room: 72, bigScreen: 150 };

/**
 * Holds the panel of the room's mode, and swaps it when the mode changes.
 * @param {Session} session
 * @param {AbortSignal} signal
 * @param {Place} place
 */
function modeSlot(session, signal, place) {
  const element = h("div", { class: "mode-slot" });
  let life = new AbortController();
  /** @type {{ mode?: Mode, panel?: Panel }} */
  let held = {};
  signal.addEventListener("abort", () => life.abort());

  function panel() {
    const mode = modeOf(session.room);
    if (mode === held.mode) return held.panel;
    life.abort();
    life = new AbortController();
    held = { mode, panel: mode.panel?.(session, life.signal, place) };
    element.replaceChildren(...(held.panel ? [held.panel.element] : []));
    return held.panel;
  }
  return { element, panel };
}

/**
 * A round, from the choice of its word to its result.
 * @param {Session} session
 * @param {AbortSignal} signal
 * @param {Place} place
 */
export function board(session, signal, place) {
  const parts = {
    stage: stage(session),
    word: word(signal, LARGEST_TILE[place]),
    ticker: ticker(session),
    turn: turn(session, signal),
    keyboard: keyboard(session, signal),
    result: result(session, signal),
  };
  const clue = h("p", { class: "clue", tabindex: 0 });
  const slot = modeSlot(session, signal, place);
  const element = h(
    "div",
    { class: "board" },
    h("div", { class: "puzzle" }, parts.stage.element, parts.word.element, clue),
    h(
      "div",
      { class: "controls" },
      parts.ticker.element,
      parts.turn.element,
      slot.element,
      parts.keyboard.element,
      parts.result.element,
    ),
  );

  function update() {
    const { phase, match, settings } = session.room;
    const round = viewOf(session);
    if (!round) return;
    const panel = slot.panel();
    panel?.update(round);
    const covered = panel?.covers?.();
    setAttributes(element, {
      "data-outcome": round.outcome,
      "data-final": match.over,
      "data-covered": covered === "board",
    });
    setAttributes(parts.word.element, { lang: settings.language });
    setText(clue, round.clue ? t("board.clue", { clue: round.clue }) : "");
    parts.keyboard.element.hidden = phase === "over" || Boolean(covered);
    for (const part of Object.values(parts)) part.update(round);
  }
  return { element, update };
}
