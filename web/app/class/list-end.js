/** @import { Session } from "../state/session.js" */

import { t } from "../i18n/i18n.js";
import { modeOf } from "../modes/modes.js";
import rules from "../net/rules.json";
import { isHost } from "../state/roles.js";
import { button } from "../ui/controls.js";
import { h, setText } from "../ui/dom.js";
import { attempt } from "../ui/notices.js";
import { ask } from "../ui/question.js";
import { hardest } from "./hardest.js";
import { openReport } from "./report.js";
import { fetchReport } from "./results.js";

/** For the teacher, once a list has been played: its hardest words, and what to do about them. @param {Session} session */
export function listEnd(session) {
  const words = h("div", { class: "contents" });
  async function playMissed() {
    const { startCost } = modeOf(session.room);
    if (startCost && !(await ask(t(startCost), t("start.again")))) return;
    await attempt(session.send({ type: "start", missed: true }));
  }
  const again = button("", playMissed, "primary");
  const results = button(t("report.title"), () => openReport(session));
  const element = h("div", { class: "list-end" }, words, h("div", { class: "row fill" }, again, results));
  let reported = "";

  function update() {
    const { match, round, phase, lists } = session.room;
    element.hidden = !isHost(session) || phase !== "over" || !match.over;
    again.hidden = !match.missed;
    setText(again, t("desk.missedAgain", { n: match.missed }));
    // The last word is spelled after the match has ended.
    const moment = `${round?.number} ${round?.moves.spell?.length}`;
    if (element.hidden || !round || reported === moment) return;
    reported = moment;
    // Outside a class the report goes back further than this match, whose rounds are its last.
    const length = lists ? rules.listWords : (round.words ?? match.length ?? match.played);
    attempt(
      fetchReport(session).then((report) =>
        words.replaceChildren(hardest({ ...report, rounds: report.rounds.slice(-length) }) || ""),
      ),
    );
  }
  return { element, update };
}
