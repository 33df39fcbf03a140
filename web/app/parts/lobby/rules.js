/** @import { Catalog, Settings } from "../../net/protocol.js" */
/** @import { Session } from "../../state/session.js" */
import { languageName, packName, t, tIfKnown } from "../../i18n/i18n.js";
import { modes } from "../../modes/modes.js";
import { fetchCatalog } from "../../net/api.js";
import { partyPack } from "../../state/party.js";
import { purposeOf } from "../../state/purpose.js";
import { h, keyedList, setText } from "../../ui/dom.js";
import { describeCategory } from "./categories.js";
import { modePicture } from "./mode-picture.js";

const NAMED_CATEGORIES = 3; // more show as their pictures alone

/**
 * @param {Settings} settings
 * @param {Catalog} [catalog]
 */
function summarize(settings, catalog) {
  const usual = [settings.language, partyPack(catalog, settings.language)];
  const pack = catalog?.packs.find(({ id }) => id === settings.pack && !usual.includes(id));
  const topics = (settings.categories ?? [])
    .map(describeCategory)
    .map(({ picture, name }, _, all) => (all.length > NAMED_CATEGORIES ? picture : `${picture} ${name}`));
  const facts = [
    languageName(settings.language),
    settings.wordCount
      ? t("summary.ownWords", { n: settings.wordCount })
      : topics.join(" ") || (pack && packName(pack)),
    settings.clueLanguage && t("summary.clueLanguage", { language: languageName(settings.clueLanguage) }),
    settings.length && t("summary.letters", { n: settings.length }),
    t("summary.chances", { n: settings.chances }),
    settings.turnSeconds
      ? t(modes[settings.mode]?.card?.timesRound ? "summary.roundSeconds" : "summary.seconds", {
          n: settings.turnSeconds,
        })
      : t("summary.noClock"),
    settings.rounds && t("summary.rounds", { n: settings.rounds }),
    settings.buzz && modes[settings.mode]?.card?.takesTurns && t("summary.buzz"),
    settings.finale && settings.rounds && t("summary.finale"),
    settings.audience && t("audience.card"),
    settings.public && t("summary.public"),
    purposeOf(settings) === "class" && t("lobby.classroom"),
    !settings.chat && t("chat.off"),
  ];
  return facts.flatMap((fact) => fact || []);
}

/** The mode, how it scores, and the other settings at a glance. @param {Session} session */
export function rules(session) {
  const [name, how, scoring] = [h("h2"), h("p"), h("p", { class: "hint" })];
  const picture = h("div");
  const showPicture = keyedList(picture, String, (/** @type {string} */ mode) => ({
    element: modePicture(modes[mode]?.card),
  }));
  const facts = h("ul", { class: "chips" });
  const showFacts = keyedList(facts, String, (/** @type {string} */ fact) => ({ element: h("li", {}, fact) }));
  /** @type {Catalog | undefined} */
  let catalog;

  function update() {
    const { settings } = session.room;
    showPicture([settings.mode]);
    setText(name, tIfKnown(`mode.${settings.mode}`) ?? settings.mode);
    setText(how, tIfKnown(`mode.${settings.mode}.how`) ?? "");
    const blindScoring = settings.blind ? tIfKnown(`mode.${settings.mode}.blindScore`) : undefined;
    setText(scoring, blindScoring ?? tIfKnown(`mode.${settings.mode}.score`) ?? "");
    showFacts(summarize(settings, catalog));
    if (!catalog && settings.pack && settings.pack !== settings.language) namePack();
  }

  async function namePack() {
    catalog = await fetchCatalog().catch(() => undefined); // then only the pack's name goes unsaid
    if (catalog) update();
  }
  return {
    element: h(
      "div",
      { class: "rules" },
      h("div", { class: "mode-summary" }, picture, h("div", {}, name, how, scoring)),
      facts,
    ),
    update,
  };
}
