/** @import { Message, Values } from "./format.js" */
import { Refusal, root } from "../net/api.js";
import { dayNumber, noonOf } from "../state/calendar.js";
import { directionOf, isolate } from "./direction.js";
import { formatter, localeOf } from "./format.js";

/** @typedef {keyof typeof import("./messages/en.json")} Key */

const page = document.documentElement;

/** The codes of the catalogues that the server has. */
export const interfaceLanguages = page.dataset.languages?.split(" ") ?? [];

/** For these the server's own sentence, in English, names a detail that ours cannot. */
const DETAILED = ["bad_request", "bad_settings"];

/** @type {Record<string, Message>} */
let messages = {};
let wantsLater = false;
let language = "en";
let format = formatter(language);

/** Norwegian has three codes, and one catalogue. @param {string} tag */
const codeOf = (tag) => tag.split("-")[0].replace(/^n[on]$/, "nb");

/**
 * The first of the choice and the browser's languages that is on offer.
 * @param {string[]} offered
 * @param {string} choice
 */
export const bestLanguage = (offered, choice) =>
  [choice, ...navigator.languages.map(codeOf)].find((code) => offered.includes(code)) ?? "en";

/** The server makes these modules from messages/CODE.json, with English in its gaps. @param {string} name */
const importMessages = async (name) => (await import(new URL(`${page.dataset.messages}${name}.js`, root).href)).default;

/**
 * Resolves to a lazy module once the messages that the first load left out are there too.
 * @template Module
 * @param {Promise<Module>} loading
 */
export async function withMessages(loading) {
  wantsLater = true;
  const code = language;
  const [loaded, later] = await Promise.all([loading, importMessages(`${code}.later`)]);
  if (code === language) messages = { ...messages, ...later };
  return loaded;
}

/** @param {string} choice Empty follows the browser. */
export async function loadLanguage(choice) {
  const code = bestLanguage(interfaceLanguages, choice);
  const first = await importMessages(code);
  // Whatever was loaded on demand is about to be drawn again in this language.
  messages = { ...first, ...(wantsLater && (await importMessages(`${code}.later`))) };
  language = code;
  format = formatter(code);
  Object.assign(page, { lang: code, dir: directionOf(code) });
}

/**
 * Fills in a message.
 * @param {Key} key
 * @param {Values} [values]
 */
export const t = (key, values = {}) => format(messages[key] ?? key, values);

/**
 * Like `t`, for a key that the server chose and that this release may not know.
 * @param {string} key
 * @param {Values} [values]
 */
export const tIfKnown = (key, values) => (key in messages ? t(/** @type {Key} */ (key), values) : undefined);

/** A line of facts, less the empty ones. Each keeps its place, whichever way it runs. @param {(string | false | undefined)[]} facts */
export const factLine = (facts) =>
  facts.flatMap((fact) => (fact ? isolate(fact, directionOf(language)) : [])).join(" · ");

/** Joins names or numbers as a sentence would: "A, B and C". @param {(string | number)[]} items */
export const listOf = (items) =>
  new Intl.ListFormat(language).format(items.map((item) => isolate(`${item}`, directionOf(language))));

/** @param {string} code */
export const languageName = (code) => new Intl.DisplayNames(language, { type: "language" }).of(code) ?? code;

/** Names a language of words, unless it is the page's own. @param {string} code */
export const foreignName = (code) => (code === language ? "" : languageName(code));

/**
 * Options for a picker: each language under its own name, in alphabetical order, script by script.
 * @param {{ code: string, name: string }[]} languages
 * @returns {[string, string][]}
 */
export const languageOptions = (languages) =>
  [...languages].sort((a, b) => a.name.localeCompare(b.name, language)).map(({ code, name }) => [code, name]);

/** An operator's own pack keeps the name that its file gives it. @param {{ id: string, name: string, language: string }} pack */
export const packName = ({ id, name, language: code }) =>
  tIfKnown(`pack.${id === code ? "general" : id.slice(code.length + 1)}`) ?? name;

/** @param {string} date As YYYY-MM-DD. */
export const dateName = (date) => noonOf(date).toLocaleDateString(localeOf(language), { dateStyle: "medium" });

/** Such as "#1365": a name, so it has no thousands separator. @param {string} date */
export const dayLabel = (date) => t("daily.number", { n: `${dayNumber(date)}` });

/**
 * @param {number} day From 0 for Monday.
 * @param {"narrow" | "long"} weekday
 */
export const weekdayName = (day, weekday) => new Date(2024, 0, 1 + day).toLocaleDateString(language, { weekday });

/** Says why something failed. What is not a Refusal is a bug, and is thrown on. @param {unknown} error */
export function explain(error) {
  if (!(error instanceof Refusal)) throw error;
  const cause = [error.reason, error.code].find((name) => `error.${name}` in messages) ?? "bad_request";
  const sentences = [tIfKnown(`error.${cause}`)];
  const detail = language === "en" ? error.message : "";
  const problem = error.problem && (tIfKnown(`skip.${error.problem}`) ?? detail);
  if (problem) sentences.push(`(${problem})`);
  if (DETAILED.includes(cause)) sentences.push(detail);
  if (error.retryAfter) sentences.push(t("error.retryIn", { n: Math.ceil(error.retryAfter / 1000) }));
  return sentences.join(" ").trim();
}
