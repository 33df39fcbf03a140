import { directionOf, isolate } from "./direction.js";

/** @typedef {string | Partial<Record<Intl.LDMLPluralRule, string>>} Message One text, or one for each plural category. */
/** @typedef {Record<string, string | number | undefined>} Values */

/** Scores, clocks and room codes have Western digits in every language, so other numbers and dates match them. @param {string} language */
export const localeOf = (language) => `${language}-u-ca-gregory-nu-latn`;

/**
 * Makes a function that fills in the messages of one language. The value `n` chooses among plural forms.
 * @param {string} language
 * @returns {(message: Message, values: Values) => string}
 */
export function formatter(language) {
  const plurals = new Intl.PluralRules(language);
  const numbers = new Intl.NumberFormat(localeOf(language));
  const direction = directionOf(language);
  /** @param {Values[string]} value */
  const show = (value = "") => (typeof value === "number" ? numbers.format(value) : isolate(value, direction));
  return (message, values) => {
    const form = typeof message === "string" ? message : (message[plurals.select(Number(values.n))] ?? message.other);
    return (form ?? "").replace(/\{(\w+)\}/g, (_, name) => show(values[name]));
  };
}
