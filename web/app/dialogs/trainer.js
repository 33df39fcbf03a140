// The vocabulary trainer: built-in words in one language, with their clues in another.
/** @import { Catalog } from "../net/protocol.js" */
import { languageOptions, t } from "../i18n/i18n.js";
import { fetchCatalog } from "../net/api.js";
import { partyPack, picturePack } from "../state/party.js";
import { field, form, setOptions, submitButton } from "../ui/controls.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";

/** @typedef {{ language: string, pack?: string, clueLanguage?: string }} Words */

/**
 * Options for every other language that has names for the pictures.
 * @param {Catalog} catalog
 * @param {string} language
 * @returns {[string, string][]}
 */
export function clueLanguages(catalog, language) {
  const others = catalog.languages.filter(({ code }) => code !== language && picturePack(catalog, code));
  return languageOptions(others);
}

/**
 * Asks for the words' language and the kind of clue.
 * @param {string} title
 * @param {Words} present
 * @param {(words: Words) => Promise<boolean>} play Resolves to whether a room took them.
 * @param {(language: string) => Partial<Words> | undefined} [remembered] The clues that a language had last.
 */
export async function chooseBuiltIn(title, present, play, remembered) {
  const catalog = await fetchCatalog();
  const language = setOptions(h("select"), languageOptions(catalog.languages), present.language);
  const clues = h("select");
  const pictures = () => picturePack(catalog, language.value);

  /** An option's value is a pack, or the language of the clues. @param {Partial<Words>} chosen */
  function offerClues({ pack = "", clueLanguage }) {
    const ids = [pictures(), partyPack(catalog, language.value), pack];
    const packs = [...new Set(ids)].flatMap((id) => catalog.packs.find((it) => it.id === id) ?? []);
    setOptions(
      clues,
      packs.map((it) => [
        `pack ${it.id}`,
        t(it.pictures ? "pack.pictures" : it.clues ? "clues.written" : "clues.none"),
      ]),
      `pack ${pack}`,
    );
    const translations = clueLanguages(catalog, language.value).map(
      ([code, name]) => new Option(name, code, false, code === clueLanguage),
    );
    if (pictures()) clues.append(h("optgroup", { label: t("clues.translated") }, ...translations));
  }

  async function submit() {
    const pack = clues.value.match(/^pack (.*)/)?.[1];
    const words = { language: language.value, pack: pack ?? pictures(), clueLanguage: pack ? "" : clues.value };
    if (await play(words)) closeDialog();
  }

  language.onchange = () => offerClues(remembered?.(language.value) ?? { clueLanguage: clues.value });
  offerClues(present);
  openDialog(
    title,
    form(
      "stack",
      submit,
      field(t("home.wordsIn"), language),
      field(t("clues.label"), clues),
      submitButton(t("words.use")),
    ),
  );
}
