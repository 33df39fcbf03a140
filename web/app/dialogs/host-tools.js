/** @import { BotLevel, Command, Entry, Player } from "../net/protocol.js" */
/** @import { App } from "../router.js" */
/** @import { Session } from "../state/session.js" */
import { t } from "../i18n/i18n.js";
import { modeOf } from "../modes/modes.js";
import { isTeacher, nameOf } from "../state/roles.js";
import { button, toggle } from "../ui/controls.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { h, keyedList, setText } from "../ui/dom.js";
import { attempt, toast } from "../ui/notices.js";
import { openGame } from "./game.js";
import { keepingTools } from "./keeping.js";
import { openReport } from "./report.js";

/** @type {BotLevel[]} */
const BOT_LEVELS = ["easy", "medium", "hard"];

/** @param {Session} session */
function gameTools(session) {
  /** @param {string} type */
  const steer = async (type) => (await attempt(session.send({ type }))) && closeDialog();
  const pause = button("", () => steer(session.room.paused ? "unpause" : "pause"), "small");
  const skipTurn = button("", () => steer("skipTurn"), "small");
  const during = [skipTurn, button(t("host.skipWord"), () => steer("skipWord"), "small")];
  const between = button(t("lobby.change"), () => openGame(session), "small");

  function update() {
    const { phase, paused, settings, round, startsAt } = session.room;
    const inRound = phase === "playing" || phase === "setting";
    for (const tool of during) tool.hidden = !inRound;
    between.hidden = inRound;
    // Where a round starts by itself, a pause leaves time to change its settings.
    pause.hidden = !(inRound || settings.public || startsAt || paused);
    const skip = round?.turn ? t("host.skipTurnOf", { name: nameOf(session.room, round.turn) }) : t("host.skipTurn");
    skipTurn.hidden ||= isTeacher(session) && Boolean(modeOf(session.room).awaited); // the desk closes a vote
    setText(skipTurn, skip);
    setText(pause, t(paused ? "host.unpause" : "host.pause"));
  }
  return { element: h("div", { class: "row fill" }, pause, ...during, between), update };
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
    peek.hidden = !session.room.round?.moves.peek?.includes(session.you);
  }
  return { element, update };
}

/**
 * A switch that shows the room's state, and springs back if the server refuses.
 * @param {Session} session
 * @param {string} label
 * @param {() => boolean} isOn
 * @param {(on: boolean) => Command} command
 */
function roomSwitch(session, label, isOn, command) {
  let unanswered = 0;
  const { element, input } = toggle(label, isOn(), async (on) => {
    unanswered++;
    await attempt(session.send(command(on)));
    unanswered--;
    update();
  });
  function update() {
    if (unanswered === 0) input.checked = isOn();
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

/**
 * @param {App} app
 * @param {Session} session
 */
export function openHostTools(app, session) {
  const [game, teacher, kicked] = [gameTools(session), teacherTools(session), kickedList(session)];
  const lock = roomSwitch(
    session,
    t("host.lock"),
    () => session.room.locked,
    (on) => ({ type: on ? "lock" : "unlock" }),
  );
  const chat = roomSwitch(
    session,
    t("settings.chat"),
    () => session.room.settings.chat,
    (on) => ({ type: "configure", settings: { chat: on } }),
  );
  const seats = roomSwitch(
    session,
    t("audience.closeSeats"),
    () => Boolean(session.room.settings.seatsClosed),
    (on) => ({ type: "configure", settings: { seatsClosed: on } }),
  );
  /** @param {BotLevel} level */
  const addBot = async (level) => (await attempt(session.send({ type: "addBot", level }))) && closeDialog();
  const bots = BOT_LEVELS.map((level) => button(t(`bot.${level}`), () => addBot(level), "small"));

  const live = !modeOf(session.room).ownPace;
  const signal = openDialog(
    t("host.title"),
    live && game.element,
    teacher.element,
    h("div", {}, session.room.settings.audience && seats.element, lock.element, live && chat.element),
    live && h("section", {}, h("h3", {}, t("bot.add")), h("div", { class: "row fill" }, ...bots)),
    kicked.element,
    keepingTools(app, session),
    h("p", { class: "hint" }, t("host.playerHint")),
  );
  session.watch(signal, () => {
    for (const part of [game, teacher, seats, lock, chat, kicked]) part.update();
  });
}
