// The host's choice among the categories of a pack.
/** @import { Catalog } from "../net/protocol.js" */
/** @import { Editor } from "./editor.js" */
import { t } from "../i18n/i18n.js";
import { describeCategory } from "../parts/lobby/categories.js";
import { choiceCard } from "../parts/lobby/choices.js";
import { h, keyedList } from "../ui/dom.js";

const ALL = ""; // no category has this name

/**
 * @param {Editor} editor
 * @param {Catalog} catalog
 */
export function categoryCards(editor, catalog) {
  const picked = () => editor.settings.categories ?? [];
  const offered = () => catalog.packs.find(({ id }) => id === editor.settings.pack)?.categories ?? [];

  /** @param {string} category */
  function card(category) {
    const { picture, name } =
      category === ALL ? { picture: "🌈", name: t("lobby.allCategories") } : describeCategory(category);
    /** @param {boolean} on */
    function choose(on) {
      const others = picked().filter((other) => other !== category);
      editor.change({ categories: category === ALL ? [] : on ? [...others, category] : others });
    }
    const face = h("span", { class: "emoji", "aria-hidden": true }, picture);
    const { element, input } = choiceCard({ type: "checkbox", name: "category", choose }, face, name);
    function update() {
      input.checked = category === ALL ? picked().length === 0 : picked().includes(category);
    }
    return { element, update };
  }

  const cards = h("div", { class: "category-cards" });
  const show = keyedList(cards, String, card);
  const element = h("fieldset", {}, h("legend", {}, t("lobby.categories")), cards);

  function update() {
    element.hidden = !editor.offers("categories") || offered().length === 0;
    show([ALL, ...offered().map(({ name }) => name)]);
  }
  return { element, update };
}
