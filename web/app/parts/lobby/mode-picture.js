/** @import { Card } from "../../modes/mode.js" */
import { svg } from "../../ui/dom.js";

/** The drawing on a mode's card, with its closed shapes filled. @param {Card | undefined} card */
export function modePicture(card) {
  const shapes = card?.picture.split(/(?=M)/) ?? [];
  const paths = shapes.map((d) => svg("path", { d, "data-solid": d.endsWith("z") }));
  return svg("svg", { class: "mode-picture", viewBox: "0 0 48 32", "aria-hidden": true }, ...paths);
}
