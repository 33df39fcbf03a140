import { Refusal } from "../net/api.js";
import { noonOf } from "../state/calendar.js";

/** @typedef {keyof typeof import("./en.js").default} Key */
/** @typedef {Record<Key, string>} Messages */

export const interfaceLanguages = { en: "English", es: "Español", fr: "Français", de: "Deutsch" };

/** The bundler follows only paths that are spelled out. @type {Record<string, () => Promise<{ default: Messages }>>} */
const catalogues = {
  en: () => import("./en.js"),
  es: () => import("./es.js"),
  fr: () => import("./fr.js"),
  de: () => import("./de.js"),
};

/** For these the server's own sentence, in English, names a detail that ours cannot. */
const DETAILED = ["bad_request", "bad_settings"];
/** These sentences are for an operator to act on, so they are shown in every interface. */
const FOR_OPERATORS = ["origin", "upgrade"];

/** @type {Record<string, string>} */
let messages = {};
let language = "en";

/**
 * The first of the choice and the browser's languages that is on offer.
 * @param {string[]} offered
 * @param {string} choice
 */
export const bestLanguage = (offered, choice) =>
  [choice, ...navigator.languages.map((tag) => tag.slice(0, 2))].find((code) => offered.includes(code)) ?? "en";

/** @param {string} choice Empty follows the browser. */
export async function loadLanguage(choice) {
  const code = bestLanguage(Object.keys(interfaceLanguages), choice);
  messages = (await catalogues[code]()).default;
  language = code;
  document.documentElement.lang = code;
}

/**
 * Fills in a message. One with a "|" has a singular and a plural, chosen by `n`.
 * @param {Key} key
 * @param {Record<string, string | number | undefined>} [values]
 */
export function t(key, values = {}) {
  const [one = key, other = one] = messages[key]?.split("|") ?? [];
  const form = one === other || new Intl.PluralRules(language).select(Number(values.n)) === "one" ? one : other;
  return form.replace(/\{(\w+)\}/g, (_, name) => values[name]?.toLocaleString(language) ?? "");
}

/**
 * Like `t`, for a key that the server chose and that this release may not know.
 * @param {string} key
 * @param {Record<string, string | number | undefined>} [values]
 */
export const tIfKnown = (key, values) => (key in messages ? t(/** @type {Key} */ (key), values) : undefined);

/** @param {string} code */
export const languageName = (code) => new Intl.DisplayNames(language, { type: "language" }).of(code) ?? code;

/** @param {string} date As YYYY-MM-DD. */
export const dateName = (date) => noonOf(date).toLocaleDateString(language, { dateStyle: "medium" });

/** Says why something failed. What is not a Refusal is a bug, and is thrown on. @param {unknown} error */
export function explain(error) {
  if (!(error instanceof Refusal)) throw error;
  const cause = [error.reason, error.code].find((name) => `error.${name}` in messages) ?? "bad_request";
  const sentences = [tIfKnown(`error.${cause}`)];
  const detail = language === "en" ? error.message : "";
  const problem = error.problem && (tIfKnown(`skip.${error.problem}`) ?? detail);
  if (problem) sentences.push(`(${problem})`);
  if (DETAILED.includes(cause)) sentences.push(detail);
  if (FOR_OPERATORS.includes(cause)) sentences.push(error.message);
  if (error.retryAfter) sentences.push(t("error.retryIn", { n: Math.ceil(error.retryAfter / 1000) }));
  return sentences.join(" ").trim();
}
