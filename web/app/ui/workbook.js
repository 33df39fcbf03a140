// Writes an .xlsx file. Unlike CSV it has no separator to guess, and its text is never read as a formula or a date.
import { zip } from "./zip.js";

/** @typedef {{ name: string, rows: (string | number)[][] }} Sheet */

const SCHEMAS = "http://schemas.openxmlformats.org";
const MAIN = `${SCHEMAS}/spreadsheetml/2006/main`;
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;
const MEDIA = "application/vnd.openxmlformats-officedocument.spreadsheetml";
const WIDEST_COLUMN = 40;

/** Excel reads "_x0041_" as "A" unless its underscore is escaped, and XML cannot hold controls. @param {string} text */
const escaped = (text) =>
  text
    .replace(/[\p{Cc}\uFFFE\uFFFF]/gu, " ")
    .replace(/_(?=x[\da-f]{4}_)/gi, "_x005F_")
    .replace(/[<>&"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** A, B, … Z, AA. @param {number} index @returns {string} */
const columnName = (index) =>
  (index < 26 ? "" : columnName(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));

/**
 * @param {string | number} value
 * @param {string} address
 */
const cell = (value, address) =>
  typeof value === "number"
    ? `<c r="${address}"><v>${value}</v></c>`
    : `<c r="${address}" t="inlineStr"><is><t xml:space="preserve">${escaped(value)}</t></is></c>`;

/** @param {Sheet} sheet */
function worksheet({ rows }) {
  const columns = rows[0].map((_, x) => {
    const width = Math.min(WIDEST_COLUMN, 4 + Math.max(...rows.map((row) => `${row[x]}`.length)));
    return `<col min="${x + 1}" max="${x + 1}" width="${width}" customWidth="1"/>`;
  });
  const data = rows.map(
    (row, y) => `<row r="${y + 1}">${row.map((value, x) => cell(value, `${columnName(x)}${y + 1}`)).join("")}</row>`,
  );
  return `<worksheet xmlns="${MAIN}"><cols>${columns.join("")}</cols><sheetData>${data.join("")}</sheetData></worksheet>`;
}

/**
 * @param {string} kind
 * @param {string[]} targets
 */
function relationships(kind, targets) {
  const links = targets.map(
    (target, i) => `<Relationship Id="rId${i + 1}" Type="${RELATIONS}/${kind}" Target="${target}"/>`,
  );
  return `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${links.join("")}</Relationships>`;
}

/** @param {Sheet[]} sheets Each begins with a row of headings. */
export function workbook(sheets) {
  const paths = sheets.map((_, i) => `worksheets/sheet${i + 1}.xml`);
  const tabs = sheets.map(({ name }, i) => `<sheet name="${escaped(name)}" sheetId="${i + 1}" r:id="rId${i + 1}"/>`);
  const types = [
    `<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>`,
    `<Default Extension="xml" ContentType="application/xml"/>`,
    `<Override PartName="/xl/workbook.xml" ContentType="${MEDIA}.sheet.main+xml"/>`,
    ...paths.map((path) => `<Override PartName="/xl/${path}" ContentType="${MEDIA}.worksheet+xml"/>`),
  ];
  const files = {
    "[Content_Types].xml": `<Types xmlns="${SCHEMAS}/package/2006/content-types">${types.join("")}</Types>`,
    "_rels/.rels": relationships("officeDocument", ["xl/workbook.xml"]),
    "xl/workbook.xml": `<workbook xmlns="${MAIN}" xmlns:r="${RELATIONS}"><sheets>${tabs.join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": relationships("worksheet", paths),
    ...Object.fromEntries(sheets.map((sheet, i) => [`xl/${paths[i]}`, worksheet(sheet)])),
  };
  return zip(files, `${MEDIA}.sheet`);
}
