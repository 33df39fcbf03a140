// A ZIP archive with no compression, which is all that a workbook needs.

const VERSION = 20;
const JANUARY_1980 = 0x21; // the earliest date that the format has

/** @param {Uint8Array} bytes */
function crc32(bytes) {
  let crc = ~0;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc;
}

/** @param {number} n */
const two = (n) => [n & 0xff, (n >>> 8) & 0xff];

/** @param {number} n */
const four = (n) => [...two(n), ...two(n >>> 16)];

/**
 * @param {Record<string, string>} files Their texts, by paths in ASCII.
 * @param {string} type The media type of the whole.
 */
export function zip(files, type) {
  const encoder = new TextEncoder();
  const entries = [];
  /** @type {number[]} */
  const directory = [];
  let offset = 0;
  for (const [path, text] of Object.entries(files)) {
    const [name, data] = [encoder.encode(path), encoder.encode(text)];
    // Version, flags, method, time, date; checksum and both sizes; the lengths of the name and the extra field.
    const facts = [
      ...[VERSION, 0, 0, 0, JANUARY_1980].flatMap(two),
      ...[crc32(data), data.length, data.length].flatMap(four),
      ...[name.length, 0].flatMap(two),
    ];
    const header = Uint8Array.of(...four(0x04034b50), ...facts, ...name);
    const noCommentOrAttributes = Array(10).fill(0);
    directory.push(...four(0x02014b50), ...two(VERSION), ...facts, ...noCommentOrAttributes, ...four(offset), ...name);
    entries.push(header, data);
    offset += header.length + data.length;
  }
  const count = Object.keys(files).length;
  const end = [...four(0x06054b50), ...[0, 0, count, count].flatMap(two), ...four(directory.length), ...four(offset)];
  return new Blob([...entries, Uint8Array.of(...directory, ...end, ...two(0))], { type });
}
