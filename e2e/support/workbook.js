import { inflateRawSync } from "node:zlib";

/** A file of a ZIP archive, found through its directory as a spreadsheet finds it. */
function unzip(archive, name) {
  const entry = archive.lastIndexOf(name) - 46;
  const header = archive.readUInt32LE(entry + 42);
  const start = header + 30 + archive.readUInt16LE(header + 26) + archive.readUInt16LE(header + 28);
  return inflateRawSync(archive.subarray(start, start + archive.readUInt32LE(entry + 20))).toString();
}

/** The rows of a workbook's sheet, from 1. Text comes back as a string and a number as a number. */
export const readSheet = (page, archive, sheet) =>
  page.evaluate(
    (xml) => {
      const rows = new DOMParser().parseFromString(xml, "text/xml").querySelectorAll("row");
      const read = (cell) => (cell.getAttribute("t") === "inlineStr" ? cell.textContent : Number(cell.textContent));
      // A blank cell is not in the file, so each goes by its address, such as C4.
      const columnOf = (cell) =>
        [...cell.getAttribute("r").replace(/\d/g, "")].reduce((n, letter) => n * 26 + letter.charCodeAt(0) - 64, 0);
      return [...rows].map((row) => {
        const cells = [];
        for (const cell of row.children) cells[columnOf(cell) - 1] = read(cell);
        return Array.from(cells, (value) => value ?? "");
      });
    },
    unzip(archive, `xl/worksheets/sheet${sheet}.xml`),
  );
