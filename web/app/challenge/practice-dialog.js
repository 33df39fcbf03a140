/** @import { Session } from "../state/session.js" */
/** @import { Words } from "../dialogs/trainer.js" */

import { chooseBuiltIn } from "../dialogs/trainer.js";
import { t } from "../i18n/i18n.js";
import { prefer } from "../state/preferences.js";
import { attempt } from "../ui/notices.js";
import { practiceSettings } from "./entries.js";
import { keepPractice } from "./runs.js";

/** Lets someone who is practising choose other words and clues, which this browser then keeps. @param {Session} session */
export function openPracticeChoices(session) {
  const before = session.room.settings;

  /** @param {Words} words */
  async function dealAgain(words) {
    if (session.room.phase === "playing") await session.send({ type: "finish" });
    try {
      await session.send({ type: "configure", settings: practiceSettings(words) });
      if (words.language !== before.language) keepPractice(before.language, { room: undefined });
      keepPractice(words.language, { clues: { pack: words.pack, clueLanguage: words.clueLanguage } });
      prefer({ wordLanguage: words.language });
    } finally {
      await session.send({ type: "start" });
    }
  }
  return attempt(chooseBuiltIn(t("home.practice"), before, (words) => attempt(dealAgain(words))));
}
