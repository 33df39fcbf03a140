// A teacher's screen: the class's one page, or the lesson that they lead.
/** @import { App } from "../router.js" */
/** @import { Session } from "../state/session.js" */
import { keepingTools } from "../dialogs/keeping.js";
import { t } from "../i18n/i18n.js";
import { preferencesButton } from "../parts/home/masthead.js";
import { invite } from "../parts/lobby/invite.js";
import { roomScreen } from "../screens/room.js";
import { button, iconButton } from "../ui/controls.js";
import { h, setText } from "../ui/dom.js";
import { openLending } from "./lending.js";
import { lessonBar, lessonCard } from "./lesson.js";
import { markBook } from "./mark-book.js";
import { lessonHasBegun } from "./register.js";
import { rosterCard } from "./roster.js";
import { viewSlot } from "./view-slot.js";

/**
 * @param {App} app
 * @param {Session} session
 * @param {AbortSignal} signal
 * @param {() => void} toLesson
 */
function classPage(app, session, signal, toLesson) {
  const { code } = session.room;
  const title = h("h1", { tabindex: -1 });
  const [lesson, roster] = [lessonCard(session, toLesson), rosterCard(session)];
  const link = h(
    "section",
    { class: "card" },
    h("h2", {}, t("class.link")),
    h("p", { class: "hint" }, t("class.linkHow")),
    invite(code),
    button(t("loan.lend"), () => openLending(app, code), "small"),
  );
  session.onFrame(signal, () => {
    document.title = session.room.settings.title || t("lobby.classroom");
    setText(title, document.title);
    lesson.update();
    roster.update();
  });
  return h(
    "main",
    { class: "class-page teacher" },
    h("header", {}, iconButton("close", t("notice.home"), { onclick: () => app.go("") }), title, preferencesButton()),
    lesson.element,
    markBook(session, signal),
    h("div", { class: "class-cards" }, roster.element, link),
    keepingTools(app, session),
  );
}

/**
 * @param {App} app
 * @param {AbortSignal} signal
 * @param {Session} session
 * @returns {HTMLElement}
 */
export function teacherScreen(app, signal, session) {
  const slot = viewSlot(signal);
  // A lesson that was played out some other day is not what the teacher has come for.
  let steppedOut = session.room.match.over;

  /** @param {boolean} out */
  function step(out) {
    steppedOut = out;
    update();
  }

  function update() {
    const begun = lessonHasBegun(session.room);
    steppedOut &&= begun;
    const bar = () => lessonBar(app, session, () => step(true));
    if (begun && !steppedOut) slot.show("lesson", (life) => roomScreen(app, life, session, bar));
    else slot.show("class", (life) => classPage(app, session, life, () => step(false)));
  }

  session.onFrame(signal, update);
  return slot.element;
}
