// One player chooses the word, and the others guess it.
/** @import { Entry } from "../net/protocol.js" */
/** @import { Session } from "../state/session.js" */

import { t } from "../i18n/i18n.js";
import rules from "../net/rules.json";
import { modePicture } from "../parts/lobby/mode-picture.js";
import { secretWordFields } from "../parts/lobby/secret-word.js";
import { may, nameOf } from "../state/roles.js";
import { button, form, submitButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { attempt, toast } from "../ui/notices.js";

/** A pause takes the move away, but must not take the form with what has been typed. @param {Session} session */
function mustSetWord(session) {
  const { phase, paused, round } = session.room;
  return phase === "setting" && (paused ? round?.turn === session.you : may(session, "setWord"));
}

/** @param {Session} session */
function wordForm(session) {
  const fields = secretWordFields();
  const ideas = h("div", { class: "row" });

  /** @param {Entry} entry */
  const choose = (entry) => attempt(session.send({ type: "setWord", ...entry }));

  async function suggest() {
    const { words } = /** @type {{ words: Entry[] }} */ (await session.send({ type: "suggest" }));
    ideas.replaceChildren(...words.map((entry) => button(entry.word, () => choose(entry), "small")));
    ideas.querySelector("button")?.focus();
  }

  ideas.append(button(t("setter.suggest"), () => attempt(suggest()), "small"));
  return form("stack", () => choose(fields.entry()), ...fields.elements, submitButton(t("setter.submit")), ideas);
}

/** Only on request, and for a moment, since friends may be looking on. @param {Session} session */
function peekButton(session) {
  async function peek() {
    const { word } = /** @type {Entry} */ (await session.send({ type: "peek" }));
    toast(t("host.answer", { word }));
  }
  return h(
    "div",
    { class: "row" },
    button(t("setter.peek"), () => attempt(peek()), "small"),
  );
}

/** What the others read until the word comes. */
const waitingCard = () =>
  h(
    "div",
    { class: "card awaiting-word" },
    modePicture(setter.card?.picture),
    h("p", {}, h("b", {}, t("mode.setter.how")), " ", t("rules.setter", { n: rules.points.miss })),
  );

/** @param {Session} session */
function panelContent(session) {
  if (session.room.phase === "setting") return mustSetWord(session) ? wordForm : waitingCard;
  return session.room.round?.setter === session.you && may(session, "peek") ? peekButton : undefined;
}

/** @type {import("./mode.js").Mode} */
export const setter = {
  card: {
    picture: "M17 28l2-8L36 3l6 6-17 17zM32 7l6 6M4 28h7M26 30h8",
    takesTurns: true,
    preset: () => ({ chances: 6, turnSeconds: 30 }),
  },

  rules: () => [t("rules.setter", { n: rules.points.miss })],
  heldClue: "rules.settersClue",

  panel(session, _signal, place) {
    const element = h("div", { class: "setter" });
    /** @type {ReturnType<typeof panelContent>} */
    let shown;
    function update() {
      const wanted = panelContent(session);
      if (wanted !== shown) element.replaceChildren(...(wanted ? [wanted(session)] : []));
      shown = wanted;
    }
    function covers() {
      if (session.room.phase !== "setting") return undefined;
      // Those who wait keep the reactions and the latest chat, which go with the board.
      return mustSetWord(session) || place === "bigScreen" ? "board" : "keyboard";
    }
    return { element, update, covers };
  },

  remark: ({ you }, round) => (you && round.setter === you ? t("stage.yourWord") : undefined),

  describeTurn(session, round) {
    if (session.room.phase !== "setting") return undefined;
    return mustSetWord(session) ? t("turn.setYours") : t("turn.setting", { name: nameOf(session.room, round.turn) });
  },
};
