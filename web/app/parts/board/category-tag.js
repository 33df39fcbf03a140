/** @import { Round } from "../../net/protocol.js" */
import { h, setText } from "../../ui/dom.js";
import { describeCategory } from "../lobby/categories.js";
import { isPicture } from "./is-picture.js";

/**
 * The word's category. Its own picture could be taken for a clue, so a screen reader does not name it,
 * and it gives way to a clue that is a picture.
 */
export function categoryTag() {
  const [picture, name] = [h("span", { "aria-hidden": true }), h("bdi")];
  const element = h("p", { class: "category" }, picture, name);

  /** @param {Round} round */
  function update({ category, clue = "" }) {
    element.hidden = !category;
    const topic = describeCategory(category ?? "");
    setText(picture, isPicture(clue) ? "" : `${topic.picture} `);
    setText(name, topic.name);
  }
  return { element, update };
}
