import { h } from "./dom.js";

const KEPT_MS = 60_000; // Safari reads the file only after its own question

/**
 * Hands the user a file that was made in the page.
 * @param {Blob} file
 * @param {string} name The browser replaces what its file system would refuse.
 */
export function download(file, name) {
  const href = URL.createObjectURL(file);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}
