/** @import { Report } from "./results.js" */
import { t } from "../i18n/i18n.js";
import { h } from "../ui/dom.js";
import { hardestWords } from "./results.js";

/** The words to go over again, if any gave trouble. @param {Report} report */
export function hardest(report) {
  const items = hardestWords(report).map(({ word, found, done, misses, misspellings }) => {
    const why = found < done ? t("report.foundBy", { n: found, total: done }) : t("report.wrongLetters", { n: misses });
    return h("li", {}, h("b", {}, word), " ", h("small", {}, misspellings[0] ?? why));
  });
  return (
    items.length > 0 && h("section", { class: "hardest" }, h("h3", {}, t("report.hardest")), h("ol", {}, ...items))
  );
}
