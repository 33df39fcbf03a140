import { setAttributes, svg } from "../ui/dom.js";

// Each picture has six strokes of scenery, then six of its character.
const SCENERY = 6;
const STROKES = 12;

/** @typedef {{ strokes: string[], cheering: string[], head: number, face: string, cheeringFace: string }} Picture */

/** @type {Picture} */
const GALLOWS = {
  strokes: [
    "M30 138h64",
    "M60 138V10",
    "M48 18h88",
    "M60 46l28-28",
    "M42 138l18-22 18 22",
    "M126 18v18",
    "M126 36a16 16 0 1 0 .01 0z",
    "M126 68v30",
    "M126 75q-13 5-18 18",
    "M126 75q13 5 18 18",
    "M126 98q-10 9-12 24",
    "M126 98q10 9 12 24",
  ],
  cheering: [
    "M126 53a16 16 0 1 0 .01 0z",
    "M126 85v28",
    "M126 96q-20-2-27-22",
    "M126 96q20-2 27-22",
    "M126 113q-11 9-13 24",
    "M126 113q11 9 13 24",
  ],
  head: 6,
  face: "translate(126 52)",
  cheeringFace: "translate(126 69)",
};

const SNOWMAN_STROKES = [
  "M22 138h156",
  "M50 138v-20",
  "M42 92l-14 26h44L58 92z",
  "M50 64L35 92h30z",
  "M34 30v14M28 33.5l12 7M40 33.5l-12 7",
  "M72 14v14M66 17.5l12 7M78 17.5l-12 7",
  "M124 92c-36 0-36 46-12 46h24c24 0 24-46-12-46z",
  "M124 60a20 20 0 1 0 .01 0z",
  "M124 30a17 17 0 1 0 .01 0z",
  "M104 78L86 66m6 4l-1-10M144 78l18-12m-6 4l1-10",
  "M108 63q16 10 32 0M133 67l4 16",
  "M106 32h36M113 32V13h22v19z",
];

/** @type {Picture} */
const SNOWMAN = {
  strokes: SNOWMAN_STROKES,
  cheering: SNOWMAN_STROKES.slice(SCENERY),
  head: 8,
  face: "translate(124 47)",
  cheeringFace: "translate(124 47)",
};

const FACES = {
  calm: "M-6-3v1M6-3v1M-4 6q4 2 8 0",
  worried: "M-6-4v2M6-4v2M-4 7q4-3 8 0",
  won: "M-9-2q3-4 6 0M3-2q3-4 6 0M-6 4q6 8 12 0",
  lost: "M-9-3q3 3 6 0M3-3q3 3 6 0M-3 7h6",
};

/**
 * With more than six chances the scenery is drawn by misses too; with fewer, a miss draws several strokes.
 * @param {number} left
 * @param {number} full
 */
function strokesDrawn(left, full) {
  const given = Math.min(SCENERY, STROKES - full);
  return given + Math.floor(((full - left) * (STROKES - given)) / full);
}

/** The picture that misses draw. It is decoration: the chances are also given in words. */
export function figure() {
  const strokes = Array.from({ length: STROKES }, () => svg("path", { class: "stroke", pathLength: 1 }));
  const outline = svg("path", { class: "outline" });
  const face = svg("path", { class: "face" });
  const element = svg(
    "svg",
    { class: "figure", viewBox: "10 0 180 146", "aria-hidden": true },
    svg("path", { class: "sky", d: "M38 138a76 76 0 1 1 124 0z" }),
    outline,
    ...strokes.slice(0, SCENERY),
    svg("g", { class: "character" }, ...strokes.slice(SCENERY), face),
  );

  /** @param {{ left: number, full: number, gentle: boolean, outcome?: "won" | "lost" }} state */
  function update({ left, full, gentle, outcome }) {
    const picture = gentle ? SNOWMAN : GALLOWS;
    const won = outcome === "won";
    const paths = won ? [...picture.strokes.slice(0, SCENERY), ...picture.cheering] : picture.strokes;
    const drawn = outcome ? STROKES : strokesDrawn(left, full);
    const mood = outcome ?? (left > 2 ? "calm" : "worried");
    setAttributes(element, { "data-picture": gentle ? "snowman" : "gallows", "data-mood": mood });
    setAttributes(outline, { d: paths.slice(drawn).join("") });
    strokes.forEach((stroke, index) => {
      setAttributes(stroke, {
        d: paths[index],
        "data-drawn": index < drawn,
        "data-solid": paths[index]?.endsWith("z"),
      });
    });
    setAttributes(face, {
      d: FACES[mood],
      transform: won ? picture.cheeringFace : picture.face,
      "data-drawn": drawn > picture.head,
    });
  }
  return { element, update };
}
