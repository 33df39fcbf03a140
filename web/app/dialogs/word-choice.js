// The host's choice of words: a language, then a pack and its categories, or a list of their own.
/** @import { Catalog, Settings } from "../net/protocol.js" */
/** @import { Session } from "../state/session.js" */
/** @import { Editor, Options } from "./editor.js" */
import { factLine, languageOptions, packName, t } from "../i18n/i18n.js";
import { wordFacts } from "../parts/lobby/rules.js";
import { partyPack, picturePack } from "../state/party.js";
import { button } from "../ui/controls.js";
import { h, setText } from "../ui/dom.js";
import { onDemand } from "../ui/notices.js";
import { categoryCards } from "./category-cards.js";
import { group, settingList, settingSwitch } from "./editor.js";
import { clueLanguages } from "./trainer.js";

/**
 * @param {Catalog} catalog
 * @param {string | undefined} id
 */
const findPack = (catalog, id) => catalog.packs.find((pack) => pack.id === id);

/**
 * The change to a pack, which keeps the length and the clues' language if the pack has them.
 * @param {Catalog} catalog
 * @param {Settings} settings
 * @param {string} id
 * @returns {Partial<Settings>}
 */
function toPack(catalog, { length, clueLanguage }, id) {
  const { language, lengths, pictures } = findPack(catalog, id) ?? {};
  return {
    language,
    pack: id,
    categories: [],
    length: lengths?.includes(length) ? length : 0,
    clueLanguage: pictures && clueLanguage !== language ? clueLanguage : "",
  };
}

/**
 * Another language's pack of the same kind as the present one, or else its general pack.
 * @param {Catalog} catalog
 * @param {Settings} settings
 * @param {string} language
 */
function likePack(catalog, settings, language) {
  const isParty = settings.pack === partyPack(catalog, settings.language) || settings.wordCount;
  // In some languages one pack is both the party's and the pictures.
  const teaches = settings.teacher || settings.clueLanguage;
  if (findPack(catalog, settings.pack)?.pictures && (teaches || !isParty))
    return picturePack(catalog, language) ?? language;
  return (isParty && partyPack(catalog, language)) || language;
}

/**
 * @param {Catalog} catalog
 * @param {Settings} settings
 * @returns {Options}
 */
function packOptions(catalog, { language, wordCount, pack }) {
  /** @type {Options} */
  const packs = catalog.packs.filter((it) => it.language === language).map((it) => [it.id, packName(it)]);
  return wordCount && !pack ? [["", t("summary.ownWords", { n: wordCount })], ...packs] : packs;
}

/**
 * @param {Editor} editor
 * @param {Catalog} catalog
 */
function lists(editor, catalog) {
  /** @param {string} id */
  const choosePack = (id) => toPack(catalog, editor.settings, id);
  /** @param {string} language */
  const chooseLanguage = (language) => choosePack(likePack(catalog, editor.settings, language));
  /** @param {Settings} settings @returns {Options} */
  const clues = ({ pack, language }) =>
    findPack(catalog, pack)?.pictures ? [["", t("pack.pictures")], ...clueLanguages(catalog, language)] : [];
  /** The room's own words are secret, and so are their lengths. @param {Settings} settings @returns {Options} */
  const lengths = ({ pack, length }) =>
    [0, ...(findPack(catalog, pack)?.lengths ?? (length ? [length] : []))].map((n) => [
      n,
      n ? t("summary.letters", { n }) : t("settings.anyLength"),
    ]);
  return group(
    h("div", { class: "pairs" }),
    settingList(editor, "language", t("home.wordsIn"), () => languageOptions(catalog.languages), chooseLanguage),
    settingList(editor, "pack", t("settings.pack"), (settings) => packOptions(catalog, settings), choosePack),
    settingList(editor, "clueLanguage", t("clues.label"), clues),
    settingList(editor, "length", t("settings.length"), lengths, (value) => ({ length: Number(value) })),
  );
}

/**
 * @param {Session} session
 * @param {Editor} editor
 * @param {Catalog} catalog
 */
export function wordChoice(session, editor, catalog) {
  const chosen = h("small");
  const choices = group(
    h("div", { class: "stack" }),
    lists(editor, catalog),
    categoryCards(editor, catalog),
    settingSwitch(editor, "inOrder", t("settings.inOrder"), ({ wordCount }) => wordCount),
  );
  const openList = () => onDemand(import("./word-list.js"), ({ openWordList }) => openWordList(session));
  const ownList = button(t("lobby.ownList"), openList, "small");
  choices.element.append(ownList);
  const summary = h("summary", {}, h("b", {}, t("lobby.words")), " ", chosen);

  function update() {
    setText(chosen, factLine(wordFacts(editor.settings, findPack(catalog, editor.settings.pack))));
    ownList.hidden = editor.settings.public;
    choices.update();
  }
  return { element: h("details", { class: "word-choice" }, summary, choices.element), update };
}
