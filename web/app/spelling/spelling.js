// With the setting `spell`, a finished word is looked at, covered and then typed from memory.
// This is the way in, and the only part of it that is in the first load.
/** @import { Place } from "../modes/mode.js" */
/** @import { Session } from "../state/session.js" */
import { may } from "../state/roles.js";
import { h } from "../ui/dom.js";
import { onDemand } from "../ui/notices.js";
import { withStyles } from "../ui/styles.js";

/**
 * Put it directly in the screen's `main`. While it shows, the style sheet hides everything but it and the bar.
 * @param {Session} session
 * @param {AbortSignal} signal
 * @param {{ place?: Place, onward?: () => unknown }} [options] `onward` deals the next word, where players do that.
 */
export function spelling(session, signal, { place = "room", onward } = {}) {
  const element = h("div", { class: "spelling", hidden: true });
  /** @type {(() => void) | undefined} */
  let draw;
  let asked = false;

  /** @param {boolean} shown */
  function show(shown) {
    element.hidden = !shown;
    element.parentElement?.toggleAttribute("data-spelling", shown);
  }

  function update() {
    if (draw) return draw();
    const { settings, round } = session.room;
    // A reload must not show the word while the rest is on its way.
    const isDue = may(session, "spell") || Boolean(round?.moves.spell?.length);
    show(isDue);
    if (asked || !(settings.spell || isDue)) return;
    asked = true;
    onDemand(withStyles("spelling", import("./steps.js")), ({ spellingSteps }) => {
      if (signal.aborted) return;
      draw = spellingSteps(session, signal, { element, show, place, onward });
      draw();
    });
  }
  return { element, update };
}
