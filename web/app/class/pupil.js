// A pupil's screen: their lists, a homework, or the lesson. The browser stores nothing of them.
/** @import { ClassList, Work } from "../net/protocol.js" */
/** @import { App } from "../router.js" */
/** @import { Session } from "../state/session.js" */
import { t } from "../i18n/i18n.js";
import { describeProgress } from "../i18n/narration.js";
import { preferencesButton } from "../parts/home/masthead.js";
import { roomScreen } from "../screens/room.js";
import { findPlayer } from "../state/roles.js";
import { button, iconButton } from "../ui/controls.js";
import { h, setText } from "../ui/dom.js";
import { attempt, clearNotices, toast } from "../ui/notices.js";
import { describePlace, homework } from "./homework.js";
import { homeworkSession } from "./homework-session.js";
import { myLists } from "./my-lists.js";
import { picturePair } from "./pictures.js";
import { findList, isOpen, lessonHasBegun } from "./register.js";
import { askWhenIdle } from "./still-you.js";
import { viewSlot } from "./view-slot.js";

/** @param {Session} session */
const ownName = ({ room, you }) => room.members?.find(({ id }) => id === you)?.name ?? "";

/** @param {Session} session */
const isLive = ({ room, you }) => Boolean(findPlayer(room, you));

/** A lesson that its teacher has walked away from must not hold a pupil who has come for homework. @param {Session} session */
const lessonCalls = ({ room }) => Boolean(room.lesson && !room.match.over && findPlayer(room, room.owner)?.connected);

/**
 * @param {App} app
 * @param {Session} session
 */
function signOut(app, session) {
  // Offline, the seat stays on a token that nobody has any more.
  session.send({ type: "leave" }).catch(() => {});
  clearNotices();
  app.signIn(session.room.code);
}

/**
 * Whose turn at the tablet it is, and the way to hand it on.
 * @param {App} app
 * @param {Session} session
 * @param {{ detail: () => string, back: () => unknown, mayGoBack?: () => boolean }} view
 */
function pupilBar(app, session, { detail, back, mayGoBack = () => true }) {
  const [name, place] = [h("bdi"), h("small")];
  const leave = iconButton("close", t("pupil.back"), { onclick: back });
  const next = button(t("pupil.next"), () => signOut(app, session), "small");
  function update() {
    setText(name, ownName(session));
    setText(place, detail());
    leave.hidden = !mayGoBack();
  }
  return {
    element: h("header", { class: "bar class-bar" }, leave, h("h1", { tabindex: -1 }, name, " ", place), next),
    update,
  };
}

/**
 * Shown once, to a pupil who has just added their name.
 * @param {Session} session
 * @param {number[]} pictures
 * @param {() => void} learnt
 */
const picturesView = (session, pictures, learnt) =>
  h(
    "main",
    { class: "class-page door" },
    h("h1", { tabindex: -1 }, t("pupil.yourPictures", { name: ownName(session) })),
    picturePair(pictures),
    h("p", {}, t("pupil.picturesHow")),
    button(t("pupil.picturesLearnt"), learnt, "primary large"),
  );

/**
 * @param {App} app
 * @param {Session} session
 * @param {AbortSignal} signal
 * @param {import("./my-lists.js").Open} open
 */
function listsView(app, session, signal, open) {
  const title = h("h1", { tabindex: -1 });
  const lesson = h("p", { class: "lesson-soon", role: "status" });
  const { toDo, marks } = myLists(session, signal, open);
  session.onFrame(signal, () => {
    document.title = t("pupil.hello", { name: ownName(session) });
    setText(title, document.title);
    setText(lesson, lessonCalls(session) ? t("pupil.lessonSoon") : "");
  });
  const next = button(t("pupil.next"), () => signOut(app, session), "large next-pupil");
  return h("main", { class: "class-page pupil" }, title, lesson, toDo, marks, next, preferencesButton());
}

/**
 * @param {App} app
 * @param {Session} session
 * @param {AbortSignal} signal
 * @param {{ list: ClassList, work: Work }} opened
 * @param {() => void} close
 */
function homeworkView(app, session, signal, { list, work }, close) {
  const own = homeworkSession(session, list, work);
  const bar = pupilBar(app, session, { detail: () => describePlace(own.board ?? work), back: close });
  const offer = h("p", { class: "offer" }, t("pupil.lessonOn"), button(t("pupil.joinLesson"), close, "small"));
  session.onFrame(signal, () => {
    bar.update();
    offer.hidden = !lessonCalls(session);
  });
  return h("div", { class: "room homework-room" }, bar.element, offer, homework(app, own, signal, close));
}

/**
 * @param {App} app
 * @param {AbortSignal} signal
 * @param {Session} session
 * @returns {HTMLElement}
 */
export function pupilScreen(app, signal, session) {
  const slot = viewSlot(signal);
  let pictures = session.board?.pictures;
  /** @type {{ list: ClassList, work: Work } | undefined} */
  let opened;
  /** Whether a command that changes where we are is on its way. */
  let moving = false;
  let steppedOut = false;
  const isInLesson = () => isLive(session) && lessonHasBegun(session.room) && !steppedOut;

  /** The server keeps a pupil in a word that they have begun, so its refusal holds nobody here. */
  async function stepOut() {
    steppedOut = true;
    if (isLive(session)) await session.send({ type: "rest" }).catch(() => {});
  }

  /** @param {() => Promise<unknown>} commands */
  async function move(commands) {
    moving = true;
    const moved = await attempt(commands());
    moving = false;
    if (moved) update();
  }

  /** @type {import("./my-lists.js").Open} */
  const open = (list, again) =>
    move(async () => {
      await session.send({ type: "openList", list: list.number, again });
      const work = session.board?.work;
      await stepOut();
      opened = work && { list, work };
    });

  function close() {
    opened = undefined;
    update();
  }

  function learnt() {
    pictures = undefined;
    update();
  }

  const lessonBar = () =>
    pupilBar(app, session, {
      detail: () => describeProgress(session.room),
      back: () => move(stepOut),
      mayGoBack: () => !lessonCalls(session),
    });

  /** The teacher may close or delete a list that is being played. @param {{ list: ClassList, work: Work }} homework */
  function hasClosed({ list, work }) {
    const now = findList(session.room, list.number);
    return !now || !(work.practice || isOpen(session, now));
  }

  function update() {
    if (moving || session.status === "ended") return;
    if (opened && hasClosed(opened)) {
      opened = undefined;
      toast(t("error.list_closed"));
    }
    steppedOut &&= !lessonCalls(session);
    const [toLearn, atWork] = [pictures, opened];
    if (toLearn) return slot.show("pictures", () => picturesView(session, toLearn, learnt));
    if (atWork) return slot.show("homework", (life) => homeworkView(app, session, life, atWork, close));
    if (isInLesson()) return slot.show("lesson", (life) => roomScreen(app, life, session, lessonBar));
    slot.show("lists", (life) => listsView(app, session, life, open));
    if (lessonCalls(session) && !isLive(session)) move(() => session.send({ type: "playLive" }));
  }

  session.onFrame(signal, update);
  askWhenIdle(session, signal, { name: () => ownName(session), isInLesson, signOut: () => signOut(app, session) });
  return slot.element;
}
