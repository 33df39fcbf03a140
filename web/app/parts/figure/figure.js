import { setAttributes, svg } from "../../ui/dom.js";
import { gallows } from "./gallows.js";
import { snowman } from "./snowman.js";

/** @typedef {{ left: number, full: number, outcome?: "won" | "lost" }} Plight The chances, and how it ended. */

const PICTURES = { gallows, snowman };

const FACES = {
  calm: "M-6-3v1M6-3v1M-4 6q4 2 8 0",
  worried: "M-6-4v2M6-4v2M-4 7q4-3 8 0",
  won: "M-9-2q3-4 6 0M3-2q3-4 6 0M-6 4q6 8 12 0",
  lost: "M-9-3q3 3 6 0M3-3q3 3 6 0M-3 7h6",
};

/** The picture of the chances. It is decoration: they are also given in words. */
export function figure() {
  const sky = svg("path", { class: "sky", d: "M38 138a76 76 0 1 1 124 0z" });
  const face = svg("path", { class: "face" });
  const element = svg("svg", { class: "figure", viewBox: "10 0 180 146", "aria-hidden": true });
  /** @type {ReturnType<typeof gallows> | undefined} */
  let picture;

  /** @param {Plight & { gentle: boolean }} plight */
  function update(plight) {
    const name = plight.gentle ? "snowman" : "gallows";
    if (!picture || element.dataset.picture !== name) {
      picture = PICTURES[name](face);
      element.replaceChildren(sky, picture.element);
    }
    const mood = plight.outcome ?? (plight.left > 2 ? "calm" : "worried");
    setAttributes(element, { "data-picture": name, "data-mood": mood });
    setAttributes(face, { d: FACES[mood] });
    picture.update(plight);
  }
  return { element, update };
}
