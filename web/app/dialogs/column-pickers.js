/** @import { ColumnChoice, Table } from "../net/protocol.js" */
import { t } from "../i18n/i18n.js";
import { field, setOptions } from "../ui/controls.js";
import { h } from "../ui/dom.js";

const ROLES = /** @type {const} */ (["word", "clue", "category"]);

/** @param {Table} table */
export const columnNames = ({ columns }) => columns.map(({ name }, i) => name || t("table.column", { n: i + 1 }));

/**
 * Which of a table's columns hold the word, the clue and the category.
 * @param {(choice: ColumnChoice) => unknown} choose
 */
export function columnPickers(choose) {
  const selects = { word: h("select"), clue: h("select"), category: h("select") };
  const fields = ROLES.map((role) => field(t(role === "word" ? "report.word" : `table.${role}`), selects[role]));
  const element = h("div", { class: "column-pickers" }, ...fields);

  /** @param {Table | undefined} table */
  function update(table) {
    element.hidden = !table || table.columns.length < 2;
    if (!table) return;
    /** @type {[number, string][]} */
    const columns = columnNames(table).map((name, i) => [i + 1, name]);
    for (const role of ROLES) {
      // Without its words there is no list, so their column is given up only for another.
      const free = columns.filter(([number]) => role === "word" || table[role] || number !== table.word);
      // With no column of words, every cell was read as one.
      const none = t(role === "word" ? "preferences.automatic" : "table.noColumn");
      setOptions(selects[role], role === "word" && table.word ? free : [[0, none], ...free], table[role]);
      selects[role].disabled = role !== "word" && !table.word;
      selects[role].onchange = () => {
        const picked = Number(selects[role].value);
        // A column has one role, so whichever role had it takes this one's in exchange.
        const columnOf = (/** @type {typeof role} */ other) =>
          other === role ? picked : picked && table[other] === picked ? table[role] : table[other];
        choose({ word: columnOf("word"), clue: columnOf("clue"), category: columnOf("category") });
      };
    }
  }
  update(undefined);
  return { element, update };
}
