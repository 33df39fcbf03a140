// The host's switch for playing against the audience, and what comes with it.
/** @import { Editor } from "./editor.js" */
import { t } from "../i18n/i18n.js";
import { inviteLink } from "../parts/lobby/invite.js";
import { field } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { numberList, settingSwitch } from "./editor.js";

const VOTE_SECONDS = [5, 10, 15, 20, 30, 45, 60, 90, 120];

/**
 * One of the room's addresses, ready to be copied.
 * @param {string} label
 * @param {string} code
 * @param {string} query
 */
function address(label, code, query) {
  const input = h("input", { readonly: true });
  input.onfocus = () => input.select();
  inviteLink(code).then((link) => {
    input.value = `${link}?${query}`;
  });
  return field(label, input);
}

/**
 * @param {Editor} editor
 * @param {string} code
 */
export function audienceChoice(editor, code) {
  const audience = settingSwitch(editor, "audience", t("audience.card"));
  const seconds = numberList(
    editor,
    "voteSeconds",
    t("audience.voteLength"),
    (n) => t("audience.seconds", { n }),
    VOTE_SECONDS,
  );
  const details = h(
    "div",
    { class: "stack" },
    h("p", { class: "hint" }, t("audience.how")),
    seconds.element,
    address(t("audience.link"), code, "watch"),
    address(t("audience.overlay"), code, "overlay"),
  );
  const element = h("div", { class: "audience-choice" }, audience.element, details);

  function update() {
    audience.update();
    seconds.update();
    details.hidden = audience.element.hidden || !editor.settings.audience;
  }
  return { element, update };
}
