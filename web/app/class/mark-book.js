// Pupils by lists. A name opens that pupil, and a list its words.
/** @import { ClassList, PupilMarks } from "../net/protocol.js" */
/** @import { Session } from "../state/session.js" */
import { t } from "../i18n/i18n.js";
import { button, form } from "../ui/controls.js";
import { closeDialog } from "../ui/dialog.js";
import { h, redrawn, setText } from "../ui/dom.js";
import { attempt } from "../ui/notices.js";
import { ask } from "../ui/question.js";
import { dueField, openGiving } from "./giving.js";
import { followMarks } from "./marks.js";
import { dayName, describeState, findList, isOpen, laggardsFirst, markOn, newestFirst, titleOf } from "./register.js";
import { markCell, openReport, scrollingTable } from "./report.js";
import { openPupil } from "./roster.js";
import { downloadTerm } from "./sheets.js";

/**
 * Opens a list as homework, closes it, or deletes it.
 * @param {Session} session
 * @param {ClassList} list
 */
function listTools(session, list) {
  const open = isOpen(session, list);
  const due = dueField(open ? list.due : undefined);
  /** @param {import("../net/protocol.js").Command} command */
  const change = async (command) => (await attempt(session.send({ ...command, list: list.number }))) && closeDialog();
  const drop = async () =>
    (await ask(t("class.dropQuestion", { name: titleOf(list) }), t("class.drop"))) && change({ type: "dropList" });
  return form(
    "row fill list-tools",
    () => change({ type: "setList", on: true, due: due.moment() }),
    due.element,
    h("button", { class: "button small" }, t(open ? "class.saveDue" : "class.reopen")),
    open && button(t("class.close"), () => change({ type: "setList", on: false }), "small"),
    button(t("class.drop"), drop, "small danger"),
  );
}

/**
 * The table may be a second behind the room.
 * @param {Session} session
 * @param {ClassList} shown
 */
function openList(session, shown) {
  const list = findList(session.room, shown.number) ?? shown;
  return openReport(session, list, listTools(session, list));
}

/**
 * @param {Session} session
 * @param {PupilMarks[]} pupils
 * @param {ClassList[]} lists
 */
function markTable(session, pupils, lists) {
  const headings = lists.map((list) => {
    const open = button(titleOf(list), () => openList(session, list), "quiet");
    open.id = `list-${list.number}`;
    return h(
      "span",
      { class: "list-heading" },
      open,
      " ",
      h("small", {}, dayName(list.given)),
      " ",
      h("small", {}, describeState(session, list)),
    );
  });
  const rows = laggardsFirst(pupils, lists[0]).map((pupil) => {
    const open = button(pupil.name, () => openPupil(session, pupil), "quiet");
    open.id = `pupil-${pupil.id}`;
    return [h("th", { scope: "row" }, open), ...lists.map((list) => markCell(markOn(pupil, list), list.words))];
  });
  return scrollingTable(t("class.marks"), [t("player.name"), ...headings], rows);
}

/**
 * @param {Session} session
 * @param {AbortSignal} signal
 */
export function markBook(session, signal) {
  const [table, hint] = [h("div", { class: "mark-book" }), h("p", { class: "hint" })];
  const give = button(t("class.give"), () => openGiving(session), "primary");
  const save = button(t("report.download"), () => attempt(downloadTerm(session)), "small");
  const draw = redrawn(
    table,
    (/** @type {{ pupils: PupilMarks[], lists: ClassList[], states: string[] }} */ { pupils, lists }) =>
      pupils.length + lists.length > 0 ? [markTable(session, pupils, lists)] : [],
  );
  save.hidden = true;

  followMarks(session, signal, (pupils) => {
    const lists = newestFirst(session.room);
    // Marks come in while the teacher reads, and must not move the table or the focus.
    const focused = table.contains(document.activeElement) && document.activeElement?.id;
    const { scrollLeft = 0, scrollTop = 0 } = table.firstElementChild ?? {};
    draw({ pupils, lists, states: lists.map((list) => describeState(session, list)) });
    table.firstElementChild?.scrollTo(scrollLeft, scrollTop);
    if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
    setText(hint, t(lists.length > 0 ? "class.marksHow" : "class.noLists"));
    save.hidden = lists.length === 0;
  });
  return h("section", { class: "card" }, h("header", {}, h("h2", {}, t("class.marks")), give), table, hint, save);
}
