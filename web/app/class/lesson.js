// The teacher's hold on a lesson: its card on the class's page, and the bar above its board.
/** @import { Room } from "../net/protocol.js" */
/** @import { App } from "../router.js" */
/** @import { Session } from "../state/session.js" */
import { openHostTools } from "../dialogs/host-tools.js";
import { factLine, listOf, t } from "../i18n/i18n.js";
import { describeProgress } from "../i18n/narration.js";
import { screenLink } from "../parts/lobby/screen-link.js";
import { competitors } from "../state/roles.js";
import { button, iconButton } from "../ui/controls.js";
import { h, setText } from "../ui/dom.js";
import { attempt } from "../ui/notices.js";
import { ask } from "../ui/question.js";
import { byName, findList, lessonHasBegun, titleOf } from "./register.js";

/** Asks first if that would cut it short. @param {Room} room */
export async function mayEndLesson(room) {
  if (!lessonHasBegun(room)) return true;
  const n = room.round?.moves.spell?.length ?? 0;
  const losses = [!room.match.over && t("class.wordsLeft"), n > 0 && t("class.stillSpelling", { n })].filter(Boolean);
  return losses.length === 0 || ask(losses.join(" "), t("class.endLesson"));
}

/** @param {Session} session */
function endButton(session) {
  const end = async () => (await mayEndLesson(session.room)) && attempt(session.send({ type: "finish" }));
  return button(t("class.endLesson"), end, "small");
}

/**
 * @param {App} app
 * @param {Session} session
 * @param {() => void} back
 */
export function lessonBar(app, session, back) {
  const [progress, title] = [h("span"), h("small")];
  function update() {
    const { room } = session;
    const list = findList(room, room.lesson);
    setText(progress, describeProgress(room));
    setText(title, factLine([list && titleOf(list), room.code]));
  }
  const element = h(
    "header",
    { class: "bar class-bar" },
    iconButton("close", t("class.back"), { onclick: back }),
    h("h1", { tabindex: -1 }, progress, " ", title),
    endButton(session),
    iconButton("crown", t("host.title"), { onclick: () => openHostTools(app, session) }),
  );
  return { element, update };
}

/**
 * @param {Session} session
 * @param {() => void} goOn
 */
export function lessonCard(session, goOn) {
  const [heading, present, screen] = [h("h2"), h("p", { role: "status" }), screenLink(session)];
  const start = button(
    "",
    () => (lessonHasBegun(session.room) ? goOn() : attempt(session.send({ type: "start" }))),
    "large",
  );
  const lesser = h("div", { class: "row fill" }, screen.element, endButton(session));
  const element = h("section", { class: "card accent" }, heading, present, start, lesser);

  function update() {
    const { room } = session;
    const list = findList(room, room.lesson);
    element.hidden = !list;
    if (!list) return;
    const names = byName(competitors(room).filter((pupil) => pupil.connected)).map(({ name }) => name);
    setText(
      heading,
      factLine([t(room.settings.mode === "race" ? "classroom.race" : "classroom.together"), titleOf(list)]),
    );
    const count = { n: names.length, total: room.members?.length, names: listOf(names) };
    setText(present, names.length > 0 ? t("class.present", count) : t("class.nobodyPresent"));
    setText(start, t(lessonHasBegun(room) ? "class.backToLesson" : "class.startLesson"));
    screen.update();
  }
  return { element, update };
}
