/** @import { Child } from "../../ui/dom.js" */
import { h } from "../../ui/dom.js";

/**
 * A radio button or a check box that looks like a card. The input lies over it, unseen.
 * @param {{ type: "radio" | "checkbox", name: string, choose: (on: boolean) => void }} details
 * @param {Child[]} content
 */
export function choiceCard({ type, name, choose }, ...content) {
  const input = h("input", { type, name });
  input.onchange = () => choose(input.checked);
  return { input, element: h("label", { class: "choice" }, input, h("span", {}, ...content)) };
}

/**
 * @param {string} legend
 * @param {string} className
 * @param {{ element: HTMLElement }[]} cards
 */
export const choiceGroup = (legend, className, cards) =>
  h("fieldset", {}, h("legend", {}, legend), h("div", { class: className }, ...cards.map((card) => card.element)));
