/** @import { Session } from "../../state/session.js" */
import { h } from "../../ui/dom.js";
import { findOnScreen } from "./player-card.js";

/** Points rise from the word and fly to whoever scored them. The scores say the same without motion. @param {Session} session */
export function flyingPoints(session) {
  const element = h("div", { class: "effects", "aria-hidden": true });
  const calm = matchMedia("(prefers-reduced-motion: reduce)");
  let before = session.room.scores;

  /**
   * @param {number} points
   * @param {DOMRect} from
   * @param {DOMRect} to
   */
  function fly(points, from, to) {
    const chip = h("b", { class: "flying", dir: "ltr" }, `+${points}`);
    chip.onanimationend = () => chip.remove();
    for (const [end, box] of Object.entries({ from, to })) {
      chip.style.setProperty(`--${end}`, `translate(${box.x + box.width / 2}px, ${box.y + box.height / 2}px)`);
    }
    element.append(chip);
  }

  /** Call it after the players and the word have been drawn. */
  function update() {
    const { scores } = session.room;
    for (const [id, score] of calm.matches ? [] : Object.entries(scores)) {
      const points = score - (before[id] ?? 0);
      if (points <= 0) continue;
      const [from, to] = [document.querySelector(".word")?.getBoundingClientRect(), findOnScreen(id)];
      if (from?.width && to) fly(points, from, to);
    }
    before = scores;
  }
  return { element, update };
}
