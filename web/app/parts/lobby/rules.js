/** @import { Catalog, Pack, Room, Settings } from "../../net/protocol.js" */
/** @import { Session } from "../../state/session.js" */
import { languageName, packName, t, tIfKnown } from "../../i18n/i18n.js";
import { modes } from "../../modes/modes.js";
import { fetchCatalog } from "../../net/api.js";
import { partyPack } from "../../state/party.js";
import { purposeOf } from "../../state/purpose.js";
import { inForce } from "../../state/settings.js";
import { h, keyedList, setText } from "../../ui/dom.js";
import { describeCategory } from "./categories.js";
import { gameOf, pictureOf } from "./games.js";
import { modePicture } from "./mode-picture.js";
import { ruleText } from "./rule-text.js";

const NAMED_CATEGORIES = 3; // more show as their pictures alone

/**
 * Which words are played.
 * @param {Settings} settings
 * @param {Pack} [pack] Without it, the pack goes unnamed.
 */
export function wordFacts(settings, pack) {
  const topics = (inForce(settings, "categories") ?? [])
    .map(describeCategory)
    .map(({ picture, name }, _, all) => (all.length > NAMED_CATEGORIES ? picture : `${picture} ${name}`));
  const clueLanguage = inForce(settings, "clueLanguage");
  return [
    languageName(settings.language),
    settings.wordCount
      ? t("summary.ownWords", { n: settings.wordCount })
      : topics.join(" ") || (pack && packName(pack)),
    clueLanguage && t("summary.clueLanguage", { language: languageName(clueLanguage) }),
    settings.length > 0 && t("summary.letters", { n: settings.length }),
  ];
}

/** @param {Room} room */
function gameFacts({ settings, match }) {
  // A match grows to hold the players' own words.
  const rounds = (!match.over && match.length) || settings.rounds;
  const seconds = inForce(settings, "turnSeconds");
  const clock = modes[settings.mode]?.card?.timesRound ? "summary.roundSeconds" : "summary.seconds";
  return [
    rounds && t("summary.rounds", { n: rounds }),
    rounds && inForce(settings, "finale") && t("summary.finale"),
    t("summary.chances", { n: settings.chances }),
    seconds ? t(clock, { n: seconds }) : t("summary.noClock"),
    settings.audience && t("audience.card"),
    settings.public && t("summary.public"),
    purposeOf(settings) === "class" && t("lobby.classroom"),
    !settings.chat && t("chat.off"),
  ];
}

/** @param {string} className */
function textList(className) {
  const element = h("ul", { class: className });
  return {
    element,
    show: keyedList(element, String, (/** @type {string} */ text) => ({ element: h("li", {}, text) })),
  };
}

/**
 * The game's name, its settings at a glance, and how it scores.
 * @param {Session} session
 * @param {{ action?: HTMLElement, fold?: HTMLElement }} [options] `action` stands beside the name, and the
 *   scoring goes into `fold`.
 */
export function rules(session, { action, fold } = {}) {
  const [picture, name, how] = [h("div"), h("h2"), h("p")];
  const showPicture = keyedList(picture, String, (/** @type {string} */ game) => ({
    element: modePicture(pictureOf(game)),
  }));
  const [facts, sentences] = [textList("chips"), textList("rule-text")];
  /** @type {Catalog | undefined} */
  let catalog;

  function update() {
    const { settings } = session.room;
    const game = gameOf(settings);
    showPicture([game]);
    setText(name, tIfKnown(`mode.${game}`) ?? game);
    setText(how, tIfKnown(`mode.${game}.how`) ?? "");
    const usual = [settings.language, partyPack(catalog, settings.language)];
    const pack = catalog?.packs.find(({ id }) => id === settings.pack && !usual.includes(id));
    facts.show([...wordFacts(settings, pack), ...gameFacts(session.room)].flatMap((fact) => fact || []));
    sentences.show(ruleText(session.room));
    if (!catalog && settings.pack && settings.pack !== settings.language) namePack();
  }

  async function namePack() {
    catalog = await fetchCatalog().catch(() => undefined); // then only the pack's name goes unsaid
    if (catalog) update();
  }
  fold?.append(sentences.element);
  const element = h(
    "div",
    { class: "rules" },
    h("div", { class: "mode-summary" }, picture, name, action),
    how,
    facts.element,
    fold ?? sentences.element,
  );
  return { element, update };
}
