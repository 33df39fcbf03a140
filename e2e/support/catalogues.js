import { readdirSync, readFileSync } from "node:fs";

const folder = new URL("../../web/app/i18n/messages/", import.meta.url);

/** The messages of each language of the interface, as their files have them, by code. */
export const catalogues = Object.fromEntries(
  readdirSync(folder).map((name) => [name.replace(".json", ""), JSON.parse(readFileSync(new URL(name, folder)))]),
);

const placeholders = (text) => [...new Set(text.match(/\{[^}]*\}?|\}/g))].sort();

/** What is wrong with one translated message, if anything. */
function fault(language, key, message) {
  const english = catalogues.en[key];
  if (english === undefined) return "English has no such key";
  const forms = typeof message === "string" ? { other: message } : message;
  const hasNumber = typeof english !== "string" || english.includes("{n}");
  if (forms === message && !hasNumber) return "it has no number to choose a plural form by";
  if (!("other" in forms)) return 'the form "other" is missing';
  const { pluralCategories } = new Intl.PluralRules(language).resolvedOptions();
  const wanted = placeholders(english.other ?? english);
  for (const [category, text] of Object.entries(forms)) {
    if (!pluralCategories.includes(category)) return `"${category}" is not one of ${pluralCategories.sort()}`;
    if (typeof text !== "string" || !text.trim()) return `"${category}" has no text`;
    // A form such as "one" may spell its number out.
    const counted = (names) => `${names.filter((name) => category === "other" || name !== "{n}")}`;
    if (counted(placeholders(text)) !== counted(wanted)) return `"${category}" needs the placeholders [${wanted}]`;
    const names = (list) => list.split(", ").length;
    if (/^avatar\.\w+s$/.test(key) && names(text) !== names(english)) return `it needs ${names(english)} names`;
  }
}

/** One line for each message that would show wrongly. A missing message is no fault. */
export const faults = (language, messages) =>
  Object.entries(messages).flatMap(([key, message]) => {
    const found = fault(language, key, message);
    return found ? `${language}.json, ${key}: ${found}` : [];
  });
