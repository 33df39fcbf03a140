// The marks as a workbook. The server writes it, and stores every text as text, so none is run as a formula.
/** @import { ClassList, PupilMarks, ReportedAttempt } from "../net/protocol.js" */
/** @import { Session } from "../state/session.js" */
/** @import { Report } from "./results.js" */
import { t } from "../i18n/i18n.js";
import { fetchWorkbook } from "../net/api.js";
import { localDate } from "../state/calendar.js";
import { download } from "../ui/download.js";
import { toast } from "../ui/notices.js";
import { fetchMarks } from "./marks.js";
import { laggardsFirst, markOn, newestFirst, titleOf } from "./register.js";
import { attemptAt, byWord, describeVerdict, fetchReport, slipsOf, totalOf } from "./results.js";

/** @typedef {(string | number | null)[][]} Rows */

/** Of one pupil at one word. More would pass the size that the server takes for a workbook. */
const MOST_ATTEMPTS = 24_000;

/** @param {number} [moment] */
const dateOf = (moment) => (moment ? localDate(new Date(moment)) : null);

/** An empty text would not do for an unplayed word: a spreadsheet counts it as filled in. @param {ReportedAttempt} [played] */
function describeAttempt(played) {
  if (!played) return null;
  const slips = slipsOf(played);
  return slips.length > 0 ? `${describeVerdict(played)} (${slips.join("; ")})` : describeVerdict(played);
}

/** @param {Report} report @returns {Rows} */
function pupilRows({ rounds, players }) {
  const rows = players.map((pupil) => {
    const { right, done } = totalOf(pupil.words);
    const mark = [pupil.words.length > 0 ? right : t("report.notStarted"), rounds.length, done];
    return [pupil.name, ...mark, ...rounds.map((round) => describeAttempt(attemptAt(pupil, round)))];
  });
  return [
    [t("player.name"), t("report.mark"), t("report.outOf"), t("report.played"), ...rounds.map(({ word }) => word)],
    ...rows,
  ];
}

/** @param {Report} report @returns {Rows} */
const wordRows = (report) => [
  [
    t("report.word"),
    t("report.right"),
    t("report.played"),
    t("report.misspellings"),
    t("report.answers"),
    t("report.misses"),
  ],
  ...byWord(report).map(({ word, right, done, misspellings, answers, misses }) => [
    ...[word, right, done],
    ...[misspellings.join(", "), answers.join(", "), misses],
  ]),
];

/**
 * @param {PupilMarks[]} pupils
 * @param {ClassList[]} lists
 * @returns {Rows}
 */
const termRows = (pupils, lists) => [
  [t("player.name"), ...lists.map(titleOf)],
  [t("report.given"), ...lists.map(({ given }) => dateOf(given))],
  [t("report.due"), ...lists.map(({ due }) => dateOf(due))],
  [t("report.outOf"), ...lists.map(({ words }) => words)],
  ...pupils.map((pupil) => [pupil.name, ...lists.map((list) => markOn(pupil, list)?.right ?? t("report.notStarted"))]),
];

/**
 * One table beneath another, each under its list's title and date.
 * @param {{ report: Report, list?: ClassList }[]} weeks
 */
function weekSheets(weeks) {
  /** @param {(report: Report) => Rows} rowsOf */
  const stack = (rowsOf) =>
    weeks.flatMap(({ report, list }) =>
      list ? [[titleOf(list), dateOf(list.given)], ...rowsOf(report), []] : rowsOf(report),
    );
  return [
    { name: t("report.pupils"), rows: stack(pupilRows) },
    { name: t("report.words"), rows: stack(wordRows) },
  ];
}

/**
 * @param {{ name: string, rows: Rows }[]} sheets
 * @param {(string | undefined)[]} titles
 */
const save = async (sheets, ...titles) =>
  download(await fetchWorkbook(sheets), `${titles.filter(Boolean).join(" ") || t("report.title")} ${localDate()}.xlsx`);

/**
 * @param {Session} session
 * @param {Report} report
 * @param {ClassList} [list]
 */
export const downloadReport = ({ room }, report, list) =>
  save(weekSheets([{ report, list }]), room.settings.title, list && titleOf(list));

/**
 * A year of lists is more reports than the server answers at once.
 * @param {Session} session
 * @param {ClassList} list
 * @returns {Promise<Report>}
 */
const fetchPatiently = (session, list) =>
  fetchReport(session, list.number).catch(async (refusal) => {
    if (refusal.code !== "rate_limited") throw refusal;
    await new Promise((resume) => setTimeout(resume, refusal.retryAfter));
    return fetchPatiently(session, list);
  });

/** Every mark, and word by word as many of the newest lists as fit. @param {Session} session */
export async function downloadTerm(session) {
  const { lists = [], settings } = session.room;
  const pupils = laggardsFirst(await fetchMarks(session), lists.at(-1));
  const weeks = [];
  let attempts = 0;
  for (const list of newestFirst(session.room)) {
    attempts += list.words * pupils.length;
    if (attempts <= MOST_ATTEMPTS) weeks.unshift({ list, report: await fetchPatiently(session, list) });
  }
  await save([{ name: t("class.marks"), rows: termRows(pupils, lists) }, ...weekSheets(weeks)], settings.title);
  if (weeks.length < lists.length) toast(t("report.newestOnly", { n: weeks.length }));
}
