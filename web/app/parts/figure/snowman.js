/** @import { Plight } from "./figure.js" */
import { svg } from "../../ui/dom.js";

/**
 * @param {string} className
 * @param {string} d
 */
const path = (className, d) => svg("path", { class: className, d });

/** The gentle picture: a snowman who melts with each miss. The style sheet moves his parts. @param {SVGElement} face */
export function snowman(face) {
  const head = svg(
    "g",
    { class: "head" },
    path("snow", "M104 32a18 18 0 1 0 .01 0z"),
    svg("g", { transform: "translate(104 49)" }, face),
    path("scarf", "M89 67q15 8 30 0M113 71l4 13"),
    path("hat", "M86 34h36M93 34V15h22v19z"),
  );
  const character = svg(
    "g",
    { class: "character" },
    path("snow base", "M104 92c-38 0-38 46-13 46h26c25 0 25-46-13-46z"),
    svg(
      "g",
      { class: "belly" },
      path("arm left", "M84 80L64 68m7 4l-1-10"),
      path("arm right", "M124 80l20-12m-7 4l1-10"),
      path("snow", "M104 62a21 21 0 1 0 .01 0z"),
      path("buttons", "M104 85v.1M104 94v.1"),
    ),
    head,
  );
  const element = svg(
    "g",
    {},
    path("sun", "M50 26a11 11 0 1 0 .01 0zM50 15v4M50 55v4M28 37h4M68 37h4M34 21l3 3M63 50l3 3M34 53l3-3M63 24l3-3"),
    path("puddle", "M104 128c-80 0-80 16 0 16s80-16 0-16z"),
    character,
  );

  /** A word that is found brings him back whole. @param {Plight} plight */
  function update({ left, full, outcome }) {
    const melted = outcome ? Number(outcome === "lost") : 1 - left / full;
    element.style.setProperty("--melted", `${melted}`);
  }
  return { element, update };
}
