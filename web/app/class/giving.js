// Gives the class a list. The way to play it is chosen in the same dialog as its words.
/** @import { Session } from "../state/session.js" */
import { listSettings } from "../dialogs/list-preview.js";
import { chooseBuiltIn } from "../dialogs/trainer.js";
import { chooseList } from "../dialogs/word-list.js";
import { t } from "../i18n/i18n.js";
import rules from "../net/rules.json";
import { choiceCard, choiceGroup } from "../parts/lobby/choices.js";
import { localDate } from "../state/calendar.js";
import { LONGEST_NAME } from "../state/list-formats.js";
import { button, field, setOptions, toggle } from "../ui/controls.js";
import { h, setText } from "../ui/dom.js";
import { attempt } from "../ui/notices.js";
import { mayEndLesson } from "./lesson.js";

/** `clocks` are in seconds, the usual one first. */
const WAYS = {
  homework: { picture: "🏠", clocks: [], settings: { mode: "challenge" } },
  together: { picture: "🙋", clocks: [0, 15, 30, 60], settings: { mode: "vote", blind: true, holdVote: true } },
  race: { picture: "🏁", clocks: [90, 45, 180, 0], settings: { mode: "race" } },
};

/** @typedef {keyof typeof WAYS} Way */

/** A list is named after its file, whose name may be of any length. @param {string} name */
const titleFrom = (name) => [...name.replace(/\p{Cc}/gu, " ")].slice(0, LONGEST_NAME).join("");

/** Homework is due at the end of its day, by the teacher's clock. @param {number} [due] */
export function dueField(due) {
  const date = h("input", { type: "date", min: localDate(), value: due ? localDate(new Date(due)) : undefined });
  return {
    element: field(t("class.dueDate"), date),
    moment: () => (date.value ? new Date(`${date.value}T23:59:59`).getTime() : undefined),
  };
}

function wayChoice() {
  /** @type {Way} */
  let chosen = "homework";
  const [clock, how, due] = [h("select"), h("p", { class: "hint" }), dueField()];
  const clockField = field(t("classroom.clock"), clock);
  const spell = toggle(t("class.spell"), true, () => {});

  /** @param {Way} way */
  function choose(way) {
    chosen = way;
    const { clocks } = WAYS[way];
    const none = t(way === "together" ? "classroom.byHand" : "summary.noClock");
    setOptions(
      clock,
      clocks.map((n) => [n, n ? t("settings.seconds", { n }) : none]),
      clocks[0],
    );
    setText(how, t(`classroom.${way}.how`));
    clockField.hidden = way === "homework";
    due.element.hidden = way !== "homework";
  }

  const cards = /** @type {Way[]} */ (Object.keys(WAYS)).map((way) =>
    choiceCard(
      { type: "radio", name: "way", choose: () => choose(way) },
      h("i", { "aria-hidden": true }, WAYS[way].picture),
      t(`classroom.${way}`),
    ),
  );
  cards[0].input.checked = true;
  choose(chosen);

  /** @param {object} words */
  function command(words) {
    const settings = { ...WAYS[chosen].settings, spell: spell.input.checked, ...words };
    return chosen === "homework"
      ? { type: "giveList", settings, due: due.moment() }
      : { type: "giveList", settings: { ...settings, turnSeconds: Number(clock.value) } };
  }
  const ways = choiceGroup(t("classroom.way"), "ways", cards);
  return {
    element: h("div", { class: "way-choice" }, ways, how, due.element, clockField, spell.element),
    isLesson: () => chosen !== "homework",
    command,
  };
}

/** @param {Session} session */
export function openGiving(session) {
  const way = wayChoice();
  const language = session.room.lists?.at(-1)?.language ?? session.room.settings.language;

  /** @param {object} words */
  async function give(words) {
    if (way.isLesson() && !(await mayEndLesson(session.room))) return false;
    return attempt(session.send(way.command(words)));
  }
  // With no pack named the pictures are offered, which suit a class better than a party's riddles.
  const builtIn = () => attempt(chooseBuiltIn(t("class.give"), { language }, give));
  chooseList((list) => give({ ...listSettings(list), title: titleFrom(list.name) }), {
    language,
    mostWords: rules.listWords,
    wording: { title: t("class.give"), use: t("class.giveThese") },
    above: way.element,
    beneath: button(t("classroom.builtIn"), builtIn, "quiet"),
  });
}
