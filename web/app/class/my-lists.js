// What a pupil has to do, and their own marks.
/** @import { ClassList, ListMark, PupilMarks } from "../net/protocol.js" */
/** @import { Session } from "../state/session.js" */
import { writtenIn } from "../i18n/direction.js";
import { factLine, t } from "../i18n/i18n.js";
import { button } from "../ui/controls.js";
import { h, keyedList, setText } from "../ui/dom.js";
import { attempt } from "../ui/notices.js";
import { followMarks } from "./marks.js";
import { describeState, isOpen, markOn, newestFirst, titleOf } from "./register.js";
import { markSign } from "./report.js";
import { fetchReport } from "./results.js";

/** @typedef {{ list: ClassList, mark?: ListMark, state: string }} Card */
/** @typedef {(list: ClassList, again: boolean) => unknown} Open */

/** @param {Card} card */
const isFinished = ({ list, mark }) => mark?.done === list.words;

/**
 * Unfolds into the words that the pupil has done, and what they wrote.
 * @param {Session} session
 * @param {ClassList} list
 */
function ownWords(session, list) {
  const words = h("ul", { class: "own-marks" });
  async function fill() {
    const { players } = await fetchReport(session, list.number);
    const rows = players[0].words.map((played) => {
      const wrote = played.typed && !played.spelled && h("small", {}, t("pupil.youWrote", { word: played.typed }));
      return h("li", {}, markSign(played), " ", h("bdi", writtenIn(list.language), played.word), " ", wrote);
    });
    words.replaceChildren(...rows);
  }
  return h("details", { ontoggle: () => attempt(fill()) }, h("summary", {}, t("pupil.seeWords")), words);
}

/**
 * @param {Card} card
 * @param {Open} open
 */
function toDoCard({ list, mark, state }, open) {
  const amount = mark?.done
    ? t("pupil.doneOf", { n: mark.done, total: list.words })
    : t("words.count", { n: list.words });
  return h(
    "li",
    { class: "card accent" },
    h("h3", {}, h("bdi", {}, titleOf(list))),
    h("p", {}, factLine([amount, Boolean(list.due) && state])),
    button(t(mark ? "pupil.goOn" : "pupil.start"), () => open(list, false), "large"),
  );
}

/**
 * @param {Session} session
 * @param {Card} card
 * @param {Open} open
 */
function markCard(session, card, open) {
  const { list, mark } = card;
  const score = mark ? t("pupil.mark", { n: mark.right, total: list.words }) : t("report.notStarted");
  return h(
    "li",
    { class: "card" },
    h("h3", {}, h("bdi", {}, titleOf(list)), " ", h("span", {}, score)),
    mark && ownWords(session, list),
    isFinished(card) && button(t("pupil.practise"), () => open(list, true), "small"),
  );
}

/**
 * @param {Session} session
 * @param {AbortSignal} signal
 * @param {Open} open
 */
export function myLists(session, signal, open) {
  const [heading, toDo, done] = [h("h2"), h("ul", { class: "stack" }), h("ul", { class: "stack" })];
  const marks = h("section", { class: "stack", hidden: true }, h("h2", {}, t("pupil.marks")), done);
  const showToDo = keyedList(toDo, JSON.stringify, (/** @type {Card} */ card) => ({ element: toDoCard(card, open) }));
  const showDone = keyedList(done, JSON.stringify, (/** @type {Card} */ card) => ({
    element: markCard(session, card, open),
  }));

  /** @param {PupilMarks[]} pupils */
  function update([me]) {
    const { room } = session;
    const cards = newestFirst(room).map((list) => ({
      list,
      mark: markOn(me, list),
      state: describeState(session, list),
    }));
    const waiting = cards.filter((card) => isOpen(session, card.list) && !isFinished(card));
    const past = cards.filter((card) => !waiting.includes(card) && (card.mark || card.list.number !== room.lesson));
    setText(heading, t(waiting.length > 0 ? "pupil.toDo" : "pupil.nothingToDo"));
    showToDo(waiting);
    showDone(past);
    marks.hidden = past.length === 0;
  }

  followMarks(session, signal, update, ({ kind }) => kind === "listsChanged");
  return { toDo: h("section", { class: "stack" }, heading, toDo), marks };
}
