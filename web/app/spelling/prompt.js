import { t } from "../i18n/i18n.js";
import { describeClue } from "../parts/board/clue.js";
import { isPicture } from "../parts/board/is-picture.js";
import { icon } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { onVoices, say, voiceFor } from "../ui/speech.js";

/**
 * What tells a pupil which word is meant, without its letters: its clue, and its sound where the device has a voice.
 * @param {{ word: string, clue?: string }} entry
 * @param {string} language
 * @param {AbortSignal} signal
 */
export function prompt({ word, clue }, language, signal) {
  const hear = h("button", { type: "button", class: "button hear" }, icon("speaker"), t("board.hear"));
  hear.onclick = () => say(word, language);
  function offerVoice() {
    hear.hidden = !voiceFor(language);
  }
  offerVoice();
  onVoices(offerVoice, signal);
  const hint =
    clue &&
    (isPicture(clue)
      ? h("p", { role: "img", "aria-label": describeClue(clue) }, clue)
      : h("p", {}, describeClue(clue)));
  return h("div", { class: "prompt" }, hint, hear);
}
