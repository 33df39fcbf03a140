// One list's results, by word and by pupil. A room that has a teacher but is no class has them too.
/** @import { ClassList, ReportedAttempt } from "../net/protocol.js" */
/** @import { Session } from "../state/session.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Report } from "./results.js" */
import { factLine, t } from "../i18n/i18n.js";
import { button } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { attempt } from "../ui/notices.js";
import { dayName, describeState, findList, titleOf } from "./register.js";
import { attemptAt, byWord, describeVerdict, fetchReport, slipsOf, totalOf } from "./results.js";
import { downloadReport } from "./sheets.js";

/** @type {Record<string, string>} */
const SIGNS = { right: "✓", wrong: "✗", skipped: "–", unfinished: "…" };

/** @param {ReportedAttempt} played */
const gradeOf = ({ right, outcome }) => (right ? "right" : outcome in SIGNS ? outcome : "wrong");

/** @param {ReportedAttempt} played */
export const markSign = (played) =>
  h("b", { role: "img", "aria-label": describeVerdict(played), "data-grade": gradeOf(played) }, SIGNS[gradeOf(played)]);

/**
 * A mark is out of the whole list, so it says how much of that is still to do.
 * @param {{ right: number, done: number } | undefined} mark
 * @param {number} total
 */
export function markCell(mark, total) {
  if (!mark) return h("td", { "data-result": "unstarted" }, t("report.notStarted"));
  const rest = mark.done < total && h("small", {}, t("report.notDone", { n: total - mark.done }));
  return h("td", { "data-result": "mark" }, h("b", { dir: "ltr" }, `${mark.right}/${total}`), " ", rest);
}

/**
 * @param {string} label
 * @param {Child[]} headings
 * @param {HTMLElement[][]} rows
 */
export function scrollingTable(label, headings, rows) {
  const head = h("thead", {}, h("tr", {}, ...headings.map((heading) => h("th", { scope: "col" }, heading))));
  const table = h("table", {}, head, h("tbody", {}, ...rows.map((cells) => h("tr", {}, ...cells))));
  return h("div", { class: "result-grid", role: "region", tabindex: 0, "aria-label": label }, table);
}

/** @param {string} text */
const rowHeading = (text) => h("th", { scope: "row" }, h("bdi", {}, text));

/** @param {string[]} slips */
const slipList = (slips) => slips.flatMap((slip) => [h("bdi", { class: "slip" }, slip), " "]);

/** @param {Report} report */
function wordTable(report) {
  const words = byWord(report);
  const columns = /** @type {const} */ (["misspellings", "answers"]).filter((name) =>
    words.some((word) => word[name].length),
  );
  const rows = words.map((word) => [
    rowHeading(word.word),
    h("td", {}, word.done > 0 && t("report.rightOf", { n: word.right, total: word.done })),
    ...columns.map((name) => h("td", { class: "slips" }, ...slipList(word[name]))),
  ]);
  const headings = [t("report.word"), t("report.right"), ...columns.map((name) => t(`report.${name}`))];
  return scrollingTable(t("report.words"), headings, rows);
}

/** @param {ReportedAttempt} [played] */
const attemptCell = (played) =>
  played
    ? h("td", { "data-result": gradeOf(played) }, markSign(played), " ", h("small", {}, ...slipList(slipsOf(played))))
    : h("td");

/** @param {Report} report */
function pupilTable({ rounds, players }) {
  const rows = players.map((pupil) => [
    rowHeading(pupil.name),
    markCell(pupil.words.length > 0 ? totalOf(pupil.words) : undefined, rounds.length),
    ...rounds.map((round) => attemptCell(attemptAt(pupil, round))),
  ]);
  return scrollingTable(
    t("report.pupils"),
    [t("player.name"), t("report.mark"), ...rounds.map(({ word }) => word)],
    rows,
  );
}

/**
 * @param {Session} session
 * @param {ClassList} [list] A class's. Its lesson's, unless another is named.
 * @param {HTMLElement} [tools] What the teacher can do with that list.
 */
export function openReport(session, list = findList(session.room, session.room.lesson), tools = undefined) {
  /** @param {Report} report */
  function show(report) {
    if (report.rounds.length === 0) return openDialog(t("report.title"), h("p", {}, t("report.empty")));
    const content = h(
      "div",
      { class: "stack" },
      list && h("p", {}, factLine([dayName(list.given), describeState(session, list)])),
      wordTable(report),
      pupilTable(report),
      h("p", { class: "hint" }, t("report.signs")),
      button(t("report.download"), () => attempt(downloadReport(session, report, list)), "primary"),
      tools,
    );
    openDialog(list ? titleOf(list) : t("report.title"), content);
    content.closest("dialog")?.classList.add("wide");
  }
  return attempt(fetchReport(session, list?.number).then(show));
}
