/** @import { Catalog, Info, Listing, WordList } from "./protocol.js" */

/** The app's root. Every address is relative to it, so the app works under any sub-path. */
export const root = new URL(document.baseURI);

/** Something that the server would not do, or that could not reach it. */
export class Refusal extends Error {
  /** @param {{ code: string, reason?: string, problem?: string, message?: string, retryAfter?: number }} cause */
  constructor({ code, reason, problem, message, retryAfter }) {
    super(message);
    this.code = code;
    this.reason = reason;
    this.problem = problem;
    this.retryAfter = retryAfter ?? 0;
  }
}

/**
 * @param {string} path
 * @param {RequestInit} [options]
 */
async function request(path, options) {
  const response = await fetch(new URL(path, root), options).catch(() => null);
  if (response?.status === 204) return undefined;
  const isFile = response?.ok && /spreadsheet|octet-stream/.test(response.headers.get("Content-Type") ?? "");
  const body = await (isFile ? response.blob() : response?.json())?.catch(() => null);
  if (response?.ok && body) return body;
  // A list with no word: its skipped lines say why, and another column may have some.
  if (body?.skipped?.length || body?.table?.columns?.length > 1)
    return { ...body, words: [], skipped: body.skipped ?? [], notices: body.notices ?? [] };
  // A proxy may refuse an upload by itself, with a page of its own.
  throw new Refusal(body?.code ? body : { code: response?.status === 413 ? "too_big" : "unreachable" });
}

/** @type {Map<string, Promise<any>>} */
const constants = new Map();

/** Asks once for what cannot change while a server runs. @param {string} path */
function constant(path) {
  const answer = constants.get(path) ?? request(path);
  constants.set(path, answer);
  answer.catch(() => constants.delete(path));
  return answer;
}

/** @returns {Promise<Info>} */
export const fetchInfo = () => constant("api/info");

export const isReachable = () =>
  request("api/info", { cache: "no-store" }).then(
    () => true,
    () => false,
  );

/** @returns {Promise<Catalog>} */
export const fetchCatalog = () => constant("api/packs");

/** @returns {Promise<Listing[]>} */
export const fetchOpenRooms = async () => (await request("api/rooms")).rooms ?? [];

/**
 * @param {Blob} file
 * @param {Record<string, string | number>} options Those of POST /api/words. Empty values are left to the server.
 * @returns {Promise<WordList>}
 */
export function readWordList(file, options) {
  const query = new URLSearchParams(Object.entries(options).map(([name, value]) => [name, `${value}`]));
  return request(`api/words?${query}`, { method: "POST", body: file });
}

/**
 * Checks entries that are already a list. Each word is taken as written, so "AC/DC" is not read as two forms.
 * @param {Blob} json
 * @param {string} language
 */
export const checkEntries = (json, language) => readWordList(json, { language, split: "lines" });

/**
 * @param {{ name: string, rows: (string | number | null)[][] }[]} sheets
 * @returns {Promise<Blob>} An .xlsx file.
 */
export const fetchWorkbook = (sheets) => request("api/workbook", { method: "POST", body: JSON.stringify({ sheets }) });

/** @param {string} keys Empty to clear the cookie. */
export const setKeysCookie = (keys) => request("api/keys", { method: "PUT", body: keys });

/** @param {Blob} contents @returns {Promise<string>} The parcel's key. */
export const sendParcel = async (contents) => (await request("api/parcels", { method: "POST", body: contents })).key;

/** Resolves to nothing if the parcel has gone. @param {string} key @returns {Promise<Blob | undefined>} */
export const fetchParcel = (key) =>
  request("api/parcels/open", { method: "POST", body: key }).catch((refusal) =>
    refusal.code === "parcel_gone" ? undefined : Promise.reject(refusal),
  );

/** @param {string} link @returns {Promise<{ size: number, path: string }>} */
export const drawPrivateQR = (link) => request("api/qr", { method: "POST", body: link });

/** Asks why a socket will not open. @returns {Promise<Refusal>} */
export const diagnose = () =>
  request("api/diagnose", { method: "POST" }).then(
    (notice) => new Refusal(notice),
    (refusal) => refusal,
  );
