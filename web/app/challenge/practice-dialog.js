/** @import { App } from "../router.js" */
/** @import { Session } from "../state/session.js" */
/** @import { Words } from "../dialogs/trainer.js" */
import { chooseBuiltIn } from "../dialogs/trainer.js";
import { t } from "../i18n/i18n.js";
import { prefer } from "../state/preferences.js";
import { closeDialog } from "../ui/dialog.js";
import { attempt, toast } from "../ui/notices.js";
import { dealPractice, practise } from "./practice.js";
import { keepPractice, practiceIn } from "./runs.js";

/**
 * Lets someone who is practising choose other words and clues, which this browser then keeps.
 * @param {App} app
 * @param {Session} session
 */
export function openPracticeChoices(app, session) {
  const { settings } = session.room;

  /** A run's word stays in play, or this would be a way around one that is going badly. @param {Session} there */
  async function takeEffect(there) {
    if (there.board?.outcome || practiceIn(there.room.settings.language).run === 0) return dealPractice(there);
    if (there !== session) return;
    closeDialog();
    toast(t("practice.fromNextWord"));
  }

  /** @param {Words} words */
  async function choose({ language, pack, clueLanguage }) {
    keepPractice(language, { clues: { pack, clueLanguage } });
    prefer({ practiceLanguage: language });
    const there = language === settings.language ? session : await practise(app, language);
    if (there.room.phase !== "lobby") await takeEffect(there);
  }
  const remembered = (/** @type {string} */ language) => practiceIn(language).clues;
  const present = { ...settings, ...remembered(settings.language) };
  return attempt(chooseBuiltIn(t("home.practice"), present, (words) => attempt(choose(words)), remembered));
}
