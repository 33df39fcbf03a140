/** @import { Plight } from "./figure.js" */
import { setAttributes, svg } from "../../ui/dom.js";

const SCENERY = ["M30 138h64", "M60 138V10", "M48 18h88", "M60 46l28-28", "M42 138l18-22 18 22", "M126 18v18"];
const HANGING = [
  "M126 36a16 16 0 1 0 .01 0z",
  "M126 68v30",
  "M126 75q-13 5-18 18",
  "M126 75q13 5 18 18",
  "M126 98q-10 9-12 24",
  "M126 98q10 9 12 24",
];
const CHEERING = [
  "M126 53a16 16 0 1 0 .01 0z",
  "M126 85v28",
  "M126 96q-20-2-27-22",
  "M126 96q20-2 27-22",
  "M126 113q-11 9-13 24",
  "M126 113q11 9 13 24",
];
const STROKES = SCENERY.length + HANGING.length;

/**
 * With more than six chances the scenery is drawn by misses too; with fewer, a miss draws several strokes.
 * @param {number} left
 * @param {number} full
 */
function strokesDrawn(left, full) {
  const given = Math.min(SCENERY.length, STROKES - full);
  return given + Math.floor(((full - left) * (STROKES - given)) / full);
}

/** The picture that misses draw, stroke by stroke. @param {SVGElement} face */
export function gallows(face) {
  const strokes = Array.from({ length: STROKES }, () => svg("path", { class: "stroke", pathLength: 1 }));
  const outline = svg("path", { class: "outline" });
  const head = svg("g", { class: "features" }, face);
  const character = svg("g", { class: "character" }, ...strokes.slice(SCENERY.length), head);

  /** @param {Plight} plight */
  function update({ left, full, outcome }) {
    const paths = [...SCENERY, ...(outcome === "won" ? CHEERING : HANGING)];
    const drawn = outcome ? STROKES : strokesDrawn(left, full);
    setAttributes(outline, { d: paths.slice(drawn).join("") });
    strokes.forEach((stroke, index) => {
      setAttributes(stroke, { d: paths[index], "data-drawn": index < drawn, "data-solid": paths[index].endsWith("z") });
    });
    setAttributes(head, {
      transform: `translate(126 ${outcome === "won" ? 69 : 52})`,
      "data-drawn": drawn > SCENERY.length,
    });
  }
  return { element: svg("g", {}, outline, ...strokes.slice(0, SCENERY.length), character), update };
}
