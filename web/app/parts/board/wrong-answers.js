/** @import { WrongAnswer } from "../../net/protocol.js" */
/** @import { Session } from "../../state/session.js" */
import { writtenIn } from "../../i18n/direction.js";
import { t } from "../../i18n/i18n.js";
import { findPlayer } from "../../state/roles.js";
import { h, keyedList } from "../../ui/dom.js";
import { avatar } from "../people/avatar.js";

const SHOWN_MS = 3500;
/** The feed has them all. */
const MOST_SHOWN = 4;

/**
 * @param {Session} session
 * @param {WrongAnswer} answer
 */
function sticker({ room }, { player, name, word }) {
  const who = h(
    "span",
    {},
    avatar(findPlayer(room, player) ?? { id: player }),
    h("bdi", { class: "name", translate: "no" }, name),
  );
  return { element: h("li", {}, h("b", writtenIn(room.settings.language), word), " ", who) };
}

/**
 * Wrong answers in large letters, for the laugh: each for a moment as it comes, and the secret ones once the round is over.
 * @param {Session} session
 * @param {AbortSignal} signal
 */
export function wrongAnswers(session, signal) {
  const element = h("ul", { class: "wrong-answers", "aria-label": t("result.wrongAnswers") });
  const show = keyedList(
    element,
    (/** @type {WrongAnswer} */ { player, word }) => `${player} ${word}`,
    (answer) => sticker(session, answer),
  );
  /** @type {WrongAnswer[]} */
  let passing = [];

  /** @param {WrongAnswer} answer */
  function pass(answer) {
    passing = [answer];
    setTimeout(() => {
      passing = passing.filter((other) => other !== answer);
      update();
    }, SHOWN_MS);
  }

  function update() {
    const answers = (session.room.round?.wrongAnswers ?? passing).filter(({ player }) => !session.muted.has(player));
    show(answers.slice(0, MOST_SHOWN));
    element.hidden = answers.length === 0;
    // The style sheet shrinks the letters as they get more.
    element.style.setProperty(
      "--letters",
      `${answers.slice(0, MOST_SHOWN).reduce((n, { word }) => n + word.length + 3, 0)}`,
    );
  }

  session.watch(signal, (event) => {
    const { kind, correct, player = "", name = "", word } = event ?? {};
    if (kind === "solve" && !correct && word) pass({ player, name, word });
    else if (kind === "started" || correct) passing = [];
  });
  return { element, update };
}
