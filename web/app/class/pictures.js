// The pictures that a pupil signs in with. The server knows them by number, from 1, so their order is fixed.
/** @import { Key } from "../i18n/i18n.js" */
import { t } from "../i18n/i18n.js";
import { h } from "../ui/dom.js";

/** No two share both a shape and a colour, and old tablets have them all. @type {[string, Key][]} */
const PICTURES = [
  ["🐶", "picture.dog"],
  ["🍎", "picture.apple"],
  ["🚗", "picture.car"],
  ["⭐", "picture.star"],
  ["🌳", "picture.tree"],
  ["🐟", "picture.fish"],
  ["🎂", "picture.cake"],
  ["🚀", "picture.rocket"],
  ["🍌", "picture.banana"],
  ["⚽", "picture.ball"],
  ["🐘", "picture.elephant"],
  ["🏠", "picture.house"],
  ["🌈", "picture.rainbow"],
  ["👑", "picture.crown"],
  ["🐸", "picture.frog"],
  ["🚲", "picture.bicycle"],
];

export const pictureNumbers = PICTURES.map((_, index) => index + 1);

/** A picture with its name beneath. @param {number} number */
export function picture(number) {
  const [drawing, name] = PICTURES[number - 1];
  return [h("i", { "aria-hidden": true }, drawing), h("small", {}, t(name))];
}

/** One pupil's two, in order. @param {number[]} numbers */
export const picturePair = (numbers) =>
  h("ol", { class: "picture-pair" }, ...numbers.map((number) => h("li", {}, ...picture(number))));
