/** @import { Entry } from "../net/protocol.js" */
/** @import { Session } from "../state/session.js" */
import { t } from "../i18n/i18n.js";
import { button, field, form, plainInput, submitButton, toggle } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { attempt } from "../ui/notices.js";

/** The setter's form. The word is masked, since friends may be looking on. @param {Session} session */
export function setter(session) {
  // A password field takes no IME and wakes password managers, so it is the fallback.
  const maskedType = CSS.supports("-webkit-text-security", "disc") ? "text" : "password";
  const word = plainInput({ type: maskedType, class: "masked", required: true, autocapitalize: "off" });
  const clue = h("input", { autocomplete: "off" });
  const ideas = h("div", { class: "row" });
  const reveal = toggle(t("setter.show"), false, (shown) => {
    word.type = shown ? "text" : maskedType;
    word.classList.toggle("masked", !shown);
  });

  /** @param {Entry} entry */
  const choose = (entry) => attempt(session.send({ type: "setWord", ...entry, round: session.room.round?.number }));

  async function suggest() {
    const { words } = /** @type {{ words: Entry[] }} */ (await session.send({ type: "suggest" }));
    ideas.replaceChildren(...words.map((entry) => button(entry.word, () => choose(entry), "small")));
    ideas.querySelector("button")?.focus();
  }

  ideas.append(button(t("setter.suggest"), () => attempt(suggest()), "small"));
  return form(
    "stack",
    () => choose({ word: word.value, clue: clue.value }),
    field(t("setter.word"), word),
    reveal.element,
    field(t("setter.clue"), clue),
    submitButton(t("setter.submit")),
    ideas,
  );
}
