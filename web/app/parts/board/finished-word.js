/** @import { Round } from "../../net/protocol.js" */
import { writtenIn } from "../../i18n/direction.js";
import { t } from "../../i18n/i18n.js";
import { iconButton } from "../../ui/controls.js";
import { h, setAttributes, setText } from "../../ui/dom.js";
import { onVoices, say, voiceFor } from "../../ui/speech.js";

/**
 * What tiles cannot give of a finished word: its sound and, from right to left, its letters joined as they are written.
 * @param {AbortSignal} signal
 */
export function finishedWord(signal) {
  let finished = { word: "", language: "en" };
  const joined = h("p", { class: "joined", "aria-hidden": true }); // the tiles' label has the word
  const hear = iconButton("speaker", t("board.hear"), { onclick: () => say(finished.word, finished.language) });
  const element = h("div", { class: "finished-word" }, joined, hear);

  function draw() {
    const script = writtenIn(finished.language);
    setAttributes(joined, { ...script, hidden: script.dir === "ltr" });
    setText(joined, finished.word);
    hear.hidden = !finished.word || !voiceFor(finished.language);
    element.hidden = !finished.word || (joined.hidden && hear.hidden);
  }

  /**
   * @param {Round} round
   * @param {string} language
   */
  function update(round, language) {
    finished = { word: round.word ?? "", language };
    draw();
  }

  onVoices(draw, signal);
  return { element, update };
}
