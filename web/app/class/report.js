// Each pupil's results, as a grid on screen and as a workbook.
/** @import { ReportedWord } from "../net/protocol.js" */
/** @import { Report } from "./results.js" */
/** @import { Session } from "../state/session.js" */
import { t } from "../i18n/i18n.js";
import { fetchWorkbook } from "../net/api.js";
import { localDate } from "../state/calendar.js";
import { button } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { download } from "../ui/download.js";
import { attempt } from "../ui/notices.js";
import { hardest } from "./hardest.js";
import { attemptAt, byWord, fetchReport, totalOf } from "./results.js";

const MARKS = { won: "✓", lost: "✗", skipped: "–" };

/** @param {ReportedWord} [played] */
function describeAttempt(played) {
  if (!played) return "";
  const outcome = t(`report.${played.outcome}`);
  return played.missed.length > 0 ? `${outcome} (${played.missed.join(" ")})` : outcome;
}

/** @param {Report} report */
function toWorkbook(report) {
  const { rounds, players } = report;
  const pupils = players.map((pupil) => {
    const { found, tried, misses } = totalOf(pupil.words);
    const counts = tried > 0 ? [found, tried, misses] : [null, null, null];
    return [pupil.name, ...counts, ...rounds.map((round) => describeAttempt(attemptAt(pupil, round)))];
  });
  const words = byWord(report).map(({ number, word, found, tried, misses, outcome, missed, winner = "" }) => [
    ...[number, word, found, tried, misses],
    ...[outcome ? t(`report.${outcome}`) : "", missed.join(" "), winner],
  ]);
  const totals = [t("report.found"), t("report.played"), t("report.misses")];
  const ofRoom = [t("report.outcome"), t("report.missed"), t("report.winner")];
  return fetchWorkbook([
    { name: t("report.pupils"), rows: [[t("player.name"), ...totals, ...rounds.map(({ word }) => word)], ...pupils] },
    { name: t("report.words"), rows: [[t("report.round"), t("report.word"), ...totals, ...ofRoom], ...words] },
  ]);
}

/** @param {ReportedWord} [played] */
function gridCell(played) {
  if (!played) return h("td");
  const mark = h("b", { role: "img", "aria-label": t(`report.${played.outcome}`) }, MARKS[played.outcome]);
  return h("td", { "data-result": played.outcome }, mark, " ", h("small", {}, played.missed.join(" ")));
}

/** @param {Report} report */
function grid({ rounds, players }) {
  const headings = [t("player.name"), t("report.found"), ...rounds.map(({ word }) => word)];
  const rows = players.map((pupil) => {
    const { found, tried } = totalOf(pupil.words);
    const name = h("th", { scope: "row" }, h("bdi", {}, pupil.name));
    return h(
      "tr",
      {},
      name,
      h("td", {}, tried > 0 && `${found}/${tried}`),
      ...rounds.map((it) => gridCell(attemptAt(pupil, it))),
    );
  });
  const head = h("thead", {}, h("tr", {}, ...headings.map((text) => h("th", { scope: "col" }, text))));
  const table = h("table", {}, head, h("tbody", {}, ...rows));
  return h("div", { class: "result-grid", role: "region", tabindex: 0, "aria-label": t("report.title") }, table);
}

/**
 * @param {Report} report
 * @param {string} title
 */
function show(report, title) {
  if (report.rounds.length === 0) return openDialog(t("report.title"), h("p", {}, t("report.empty")));
  const save = () => attempt(toWorkbook(report).then((file) => download(file, `${title} ${localDate()}.xlsx`)));
  const content = h(
    "div",
    { class: "stack" },
    grid(report),
    h("p", { class: "hint" }, t("report.key")),
    hardest(report),
    button(t("report.download"), save, "primary"),
  );
  const signal = openDialog(t("report.title"), content);
  content.closest("dialog")?.classList.add("wide");
  return signal;
}

/** @param {Session} session */
export const openReport = (session) =>
  attempt(fetchReport(session).then((report) => show(report, session.room.settings.title || t("report.title"))));
