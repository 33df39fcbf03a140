// The one place for all that a host can do, but for choosing the game. A stand-in gets only what keeps the game going.
/** @import { BotLevel, Entry, Info, Player } from "../net/protocol.js" */
/** @import { App } from "../router.js" */
/** @import { Session } from "../state/session.js" */
/** @import { Part } from "./editor.js" */

import { openReport } from "../class/report.js";
import { t } from "../i18n/i18n.js";
import { modeOf } from "../modes/modes.js";
import { fetchInfo } from "../net/api.js";
import { screenLink } from "../parts/lobby/screen-link.js";
import { isInRound, isOwner, isTeacher, may, mayPause, nameOf, runsGame } from "../state/roles.js";
import { button, toggle } from "../ui/controls.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { h, keyedList, setText } from "../ui/dom.js";
import { attempt, toast } from "../ui/notices.js";
import { Editor, group } from "./editor.js";
import { keepingTools } from "./keeping.js";
import { closeWhenRoleChanges } from "./role-watch.js";
import { roomSettings, ruleSettings } from "./settings.js";

/** @type {BotLevel[]} */
const BOT_LEVELS = ["easy", "medium", "hard"];

/** @param {Session} session */
function gameTools(session) {
  /** @param {string} type */
  const steer = async (type) => (await attempt(session.send({ type }))) && closeDialog();
  const pause = button("", () => steer(session.room.paused ? "unpause" : "pause"), "small");
  const skipTurn = button("", () => steer("skipTurn"), "small");
  const skipWord = button(t("host.skipWord"), () => steer("skipWord"), "small");
  const element = h("div", { class: "row fill" }, pause, skipTurn, skipWord);

  function update() {
    const { room } = session;
    const turn = room.round?.turn;
    element.hidden = !mayPause(room);
    skipWord.hidden = !isInRound(room);
    // The teacher's desk has the button that closes a vote.
    skipTurn.hidden = !isInRound(room) || (isTeacher(session) && Boolean(modeOf(room).awaited));
    setText(skipTurn, turn ? t("host.skipTurnOf", { name: nameOf(room, turn) }) : t("host.skipTurn"));
    setText(pause, t(room.paused ? "host.unpause" : "host.pause"));
  }
  return { element, update };
}

/** @param {Session} session */
function teacherTools(session) {
  async function showAnswer() {
    const { word } = /** @type {Entry} */ (await session.send({ type: "peek" }));
    toast(t("host.answer", { word }));
  }
  const peek = button(t("host.peek"), () => attempt(showAnswer()), "small");
  const report = button(t("report.title"), () => openReport(session), "small");
  const element = h("div", { class: "row fill" }, peek, report);
  function update() {
    element.hidden = !isTeacher(session);
    peek.hidden = !may(session, "peek");
  }
  return { element, update };
}

/** @param {Session} session */
function botTools(session) {
  /** @param {BotLevel} level */
  const addBot = async (level) => (await attempt(session.send({ type: "addBot", level }))) && closeDialog();
  const bots = BOT_LEVELS.map((level) => button(t(`bot.${level}`), () => addBot(level), "small"));
  return h("section", {}, h("h3", {}, t("bot.add")), h("div", { class: "row fill" }, ...bots));
}

/**
 * It springs back if the server refuses.
 * @param {Session} session
 * @param {string} [label]
 */
export function lockSwitch(session, label = t("host.lock")) {
  let unanswered = 0;
  const { element, input } = toggle(label, false, async (on) => {
    unanswered++;
    await attempt(session.send({ type: on ? "lock" : "unlock" }));
    unanswered--;
    update();
  });
  function update() {
    if (unanswered === 0) input.checked = session.room.locked;
  }
  return { element, update };
}

/** @param {Session} session */
function kickedList(session) {
  const list = h("ul", { class: "listing" });
  const element = h("section", {}, h("h3", {}, t("host.kicked")), list);
  const show = keyedList(
    list,
    (/** @type {Player} */ player) => player.id,
    ({ id, name }) => {
      const readmit = button(t("host.readmit"), () => attempt(session.send({ type: "readmit", player: id })), "small");
      return { element: h("li", {}, h("bdi", {}, name), readmit) };
    },
  );
  function update() {
    show(session.room.kicked);
    element.hidden = session.room.kicked.length === 0;
  }
  return { element, update };
}

/** @param {HTMLElement} element @returns {Part} */
const unchanging = (element) => ({ element, update() {} });

/** All else of a class is on its own page. @param {Session} session */
const lessonTools = (session) =>
  group(h("div", { class: "stack" }), gameTools(session), teacherTools(session), screenLink(session));

/**
 * @param {App} app
 * @param {Session} session
 * @param {Info} [info]
 */
function ownersTools(app, session, info) {
  if (session.room.lists) return lessonTools(session);
  const editor = new Editor(session, () => tools.update());
  const live = !modeOf(session.room).ownPace;
  /** @type {Part} */
  const tools = group(
    h("div", { class: "stack" }),
    ...(live ? [gameTools(session)] : []),
    teacherTools(session),
    ...(live ? [ruleSettings(editor), unchanging(botTools(session))] : []),
    kickedList(session),
    group(h("section", {}, h("h3", {}, t("keeping.room"))), lockSwitch(session), roomSettings(editor, info)),
    unchanging(keepingTools(app, session)),
    unchanging(h("p", { class: "hint" }, t("host.playerHint"))),
  );
  return tools;
}

/** @param {Session} session */
function standInsTools(session) {
  const note = h("p", {}, t("host.standIn", { name: nameOf(session.room, session.room.owner) }));
  return group(h("div", { class: "stack" }), unchanging(note), gameTools(session));
}

/**
 * @param {App} app
 * @param {Session} session
 */
export async function openHostTools(app, session) {
  const info = await fetchInfo().catch(() => undefined); // then going public is not offered
  if (!runsGame(session)) return;
  const tools = isOwner(session) ? ownersTools(app, session, info) : standInsTools(session);
  session.watch(openDialog(t("host.title"), tools.element), tools.update);
  closeWhenRoleChanges(session);
}
