// The host's choice among the categories of a pack.
/** @import { Catalog } from "../../net/protocol.js" */
/** @import { Editor } from "./game-picker.js" */
import { t } from "../../i18n/i18n.js";
import { fetchCatalog } from "../../net/api.js";
import { h } from "../../ui/dom.js";
import { attempt } from "../../ui/notices.js";
import { describeCategory } from "./categories.js";
import { choiceCard, choiceGroup } from "./choices.js";

/**
 * @param {Editor} editor
 * @param {string[]} names
 */
function categoryCards(editor, names) {
  /**
   * @param {{ picture: string, name: string }} face
   * @param {(on: boolean) => string[]} chosen
   */
  const card = ({ picture, name }, chosen) =>
    choiceCard(
      { type: "checkbox", name: "category", choose: (on) => editor.change({ categories: chosen(on) }) },
      h("span", { class: "emoji", "aria-hidden": true }, picture),
      name,
    );
  const picked = () => editor.settings().categories ?? [];
  const all = card({ picture: "🌈", name: t("lobby.allCategories") }, () => []);
  const cards = names.map((category) =>
    card(describeCategory(category), (on) =>
      names.filter((name) => (name === category ? on : picked().includes(name))),
    ),
  );

  function update() {
    all.input.checked = picked().length === 0;
    names.forEach((name, index) => {
      cards[index].input.checked = picked().includes(name);
    });
  }
  return { element: choiceGroup(t("lobby.categories"), "category-cards", [all, ...cards]), update };
}

/** The cards of the pack in play, if it has categories. @param {Editor} editor */
export function categorySlot(editor) {
  const element = h("div", { hidden: true });
  /** @type {Catalog | undefined} */
  let catalog;
  /** @type {{ names?: string, cards?: ReturnType<typeof categoryCards> }} */
  let held = {};

  function update() {
    const { pack, wordCount } = editor.settings();
    const offered = wordCount ? [] : (catalog?.packs.find(({ id }) => id === pack)?.categories ?? []);
    const names = offered.map(({ name }) => name);
    element.hidden = names.length === 0;
    if (held.names !== names.join()) {
      const cards = categoryCards(editor, names);
      held = { names: names.join(), cards };
      element.replaceChildren(cards.element);
    }
    held.cards?.update();
  }

  attempt(
    fetchCatalog().then((fetched) => {
      catalog = fetched;
      update();
    }),
  );
  return { element, update };
}
