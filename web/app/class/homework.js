// A pupil's way through one list, a word at a time.
/** @import { Work } from "../net/protocol.js" */
/** @import { App } from "../router.js" */
/** @import { Session } from "../state/session.js" */
import { factLine, t } from "../i18n/i18n.js";
import { describeBoard } from "../i18n/narration.js";
import { board } from "../parts/board/board.js";
import { holdAttention } from "../parts/room/attention.js";
import { spelling } from "../spelling/spelling.js";
import { onPreferences } from "../state/preferences.js";
import { may } from "../state/roles.js";
import { form, submitButton } from "../ui/controls.js";
import { h, setAttributes, setText } from "../ui/dom.js";
import { announce, attempt } from "../ui/notices.js";

/** @param {Work} work */
export const describePlace = ({ index, of, practice, revision }) =>
  factLine([
    t("challenge.wordOf", { n: index, total: of }),
    practice && t("home.practice"),
    revision && t("pupil.revision"),
  ]);

/**
 * @param {App} app
 * @param {Session} session From `homeworkSession`.
 * @param {AbortSignal} signal
 * @param {() => void} finished Called once the last word has been left.
 */
export function homework(app, session, signal, finished) {
  const game = board(app, session, signal, "room");
  const headline = h("h2", { tabindex: -1 });
  const next = submitButton("");
  const onward = form("stack", moveOn, next);
  const afterWord = h("div", { class: "after-word" }, headline, onward);
  const spelled = spelling(session, signal, { onward: moveOn });
  const element = h("main", { class: "homework" }, game.element, afterWord, spelled.element);
  const isLast = () => session.board?.index === session.board?.of;
  let step = "";

  async function moveOn() {
    const wasLast = isLast();
    if ((await attempt(session.send({ type: "next" }))) && wasLast) finished();
  }

  function update() {
    const { outcome, word, mask = [] } = session.board ?? {};
    const before = step;
    step = outcome ? (may(session, "next") ? "next" : "spell") : "word";
    setAttributes(element, { "data-guessing": step === "word" });
    game.update();
    setText(headline, t(outcome === "won" ? "result.youWon" : "result.lost"));
    setText(next, t(isLast() ? "pupil.finish" : "challenge.next"));
    onward.hidden = step !== "next";
    spelled.update();
    if (!before || step === before) return;
    if (before === "word") announce(`${headline.textContent} ${t("result.word", { word })}`);
    if (step === "next") next.focus();
    if (step !== "word") return;
    /** @type {HTMLElement | null} */ (element.querySelector(".turn h2"))?.focus();
    announce(describeBoard(mask));
  }

  session.onFrame(signal, update);
  onPreferences(update, signal);
  holdAttention(session, signal);
  return element;
}
