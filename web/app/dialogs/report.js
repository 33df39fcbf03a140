// The teacher's report, as a file for a spreadsheet.
/** @import { ReportedRound } from "../net/protocol.js" */
/** @import { Session } from "../state/session.js" */
import { t } from "../i18n/i18n.js";
import { h } from "../ui/dom.js";

const BYTE_ORDER_MARK = "\uFEFF"; // without it, Excel misreads accents

/**
 * An apostrophe keeps a would-be formula as text. One is also needed after a
 * semicolon, where spreadsheets in much of Europe start a new cell.
 * @param {string | number} value
 */
const cell = (value) => `"${`${value}`.replace(/(^|;)(?=[\s"]*[=+\-@＝＋－＠])/g, "$1'").replaceAll('"', '""')}"`;

/** @param {ReportedRound[]} rounds */
function toCSV(rounds) {
  const rows = [
    [t("report.round"), t("report.word"), t("report.outcome"), t("report.missed"), t("report.winner")],
    ...rounds.map(({ number, word, outcome, missed, winner = "" }) => [
      number,
      word,
      t(`report.${outcome}`),
      missed.join(" "),
      winner,
    ]),
  ];
  return BYTE_ORDER_MARK + rows.map((row) => `${row.map(cell).join(",")}\r\n`).join("");
}

/** @param {Session} session */
export async function downloadReport(session) {
  const { rounds } = /** @type {{ rounds: ReportedRound[] }} */ (await session.send({ type: "report" }));
  const href = URL.createObjectURL(new Blob([toCSV(rounds)], { type: "text/csv" }));
  h("a", { href, download: `words-${new Date().toISOString().slice(0, 10)}.csv` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
