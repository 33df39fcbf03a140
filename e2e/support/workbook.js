import { crc32 } from "node:zlib";

/** The files of an uncompressed ZIP archive, found through its directory as a spreadsheet finds them. */
function unzip(archive) {
  const files = {};
  const end = archive.length - 22;
  for (let entry = archive.readUInt32LE(end + 16); entry < end; ) {
    const [size, nameLength] = [archive.readUInt32LE(entry + 24), archive.readUInt16LE(entry + 28)];
    const start = archive.readUInt32LE(entry + 42) + 30 + nameLength;
    const data = archive.subarray(start, start + size);
    if (crc32(data) !== archive.readUInt32LE(entry + 16)) throw new Error("A checksum is wrong.");
    files[archive.toString("utf8", entry + 46, entry + 46 + nameLength)] = data.toString();
    entry += 46 + nameLength;
  }
  return files;
}

/** The rows of a workbook's sheet, from 1. Text comes back as a string and a number as a number. */
export const readSheet = (page, archive, sheet) =>
  page.evaluate((xml) => {
    const rows = new DOMParser().parseFromString(xml, "text/xml").querySelectorAll("row");
    const read = (cell) => (cell.getAttribute("t") === "inlineStr" ? cell.textContent : Number(cell.textContent));
    return [...rows].map((row) => [...row.children].map(read));
  }, unzip(archive)[`xl/worksheets/sheet${sheet}.xml`]);
