import { svg } from "../../ui/dom.js";

/** The drawing on a game's card, with its closed shapes filled. @param {string | undefined} path */
export function modePicture(path) {
  const shapes = path?.split(/(?=M)/) ?? [];
  const paths = shapes.map((d) => svg("path", { d, "data-solid": d.endsWith("z") }));
  return svg("svg", { class: "mode-picture", viewBox: "0 0 48 32", "aria-hidden": true }, ...paths);
}
