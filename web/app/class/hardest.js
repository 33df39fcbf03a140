/** @import { Report } from "./results.js" */
import { t } from "../i18n/i18n.js";
import { h } from "../ui/dom.js";
import { hardestWords } from "./results.js";

/** The words to go over again, if any gave trouble. @param {Report} report */
export function hardest(report) {
  const items = hardestWords(report).map(({ word, found, tried, misses }) => {
    const why =
      found < tried ? t("report.foundBy", { n: found, total: tried }) : t("report.wrongLetters", { n: misses });
    return h("li", {}, h("b", {}, word), " ", h("small", {}, why));
  });
  return (
    items.length > 0 && h("section", { class: "hardest" }, h("h3", {}, t("report.hardest")), h("ol", {}, ...items))
  );
}
