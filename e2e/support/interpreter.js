// Lets a script that names things in English find them on a page in another language.
import { catalogues } from "./catalogues.js";
import { Player } from "./player.js";

const formsOf = (message) => (typeof message === "string" ? [message] : Object.values(message));
const literal = (text) => text.replace(/[.*+?^$()|[\]\\{}]/g, "\\$&");
const ISOLATE = "[\u2068\u2069]?";

/** A message as a pattern. `fill` gives the pattern for a placeholder. */
const patternOf = (form, fill) =>
  form
    .split(/\{(\w+)\}/)
    .map((part, i) => (i % 2 ? fill(part) : literal(part)))
    .join("");

/** The tour fills placeholders only with a number or a short name. */
const capture = (name) => `(?<${name}>${name === "n" ? "\\d+" : "[A-Z\\d]\\w*"})`;

const ENGLISH = Object.entries(catalogues.en).flatMap(([key, message]) =>
  formsOf(message).map((form) => ({ key, form, whole: new RegExp(`^${patternOf(form, capture)}$`) })),
);

/** Matches the text, or what the catalogue has for a message that reads so: whole if there is one, else in part. */
function translate(text, language, exact) {
  if (typeof text !== "string" || text.length < 3) return text;
  const whole = ENGLISH.filter((it) => it.whole.test(text) && /\p{L}{2}/u.test(it.form.replace(/\{\w+\}/g, "")));
  const messages = whole.length > 0 || exact ? whole : ENGLISH.filter(({ form }) => form.includes(text));
  const patterns = messages.flatMap(({ key, form, whole }) => {
    const values = text.match(whole)?.groups ?? {};
    const fill = (name) => (name in values ? ISOLATE + literal(values[name]) + ISOLATE : ".+");
    return formsOf(catalogues[language][key] ?? form).map((translated) => patternOf(translated, fill));
  });
  const any = [literal(text), ...patterns].join("|");
  return new RegExp(exact ? `^(?:${any})$` : any);
}

/** Wraps a page or a locator, and every locator that comes from it. */
function interpret(finder, language) {
  const byText = (text, options) => [translate(text, language, options?.exact), options];
  const translators = {
    getByText: byText,
    getByLabel: byText,
    getByRole: (role, options) => [role, { ...options, name: translate(options?.name, language, options?.exact) }],
    locator: (selector, options) => [selector, { ...options, hasText: translate(options?.hasText, language) }],
  };
  const wrapper = Object.create(finder);
  for (const [method, translator] of Object.entries(translators)) {
    wrapper[method] = (...query) => interpret(finder[method](...translator(...query)), language);
  }
  return wrapper;
}

/** From now on the party's browsers ask for this language. */
export function speak(party, language) {
  const open = party.player.bind(party);
  party.player = async (options) => {
    const { page, root } = await open({ ...options, locale: language });
    return new Player(interpret(page, language), root);
  };
}
