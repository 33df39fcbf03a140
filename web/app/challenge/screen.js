// Today's word, practice, a friend's challenge and homework: one player's own words, then how everyone did.
/** @import { App } from "../router.js" */
/** @import { Session } from "../state/session.js" */

import { dateName, dayLabel, factLine, t } from "../i18n/i18n.js";
import { describeBoard, describeProgress } from "../i18n/narration.js";
import { board } from "../parts/board/board.js";
import { describeMatch } from "../parts/result/podium.js";
import { holdAttention } from "../parts/room/attention.js";
import { spelling } from "../spelling/spelling.js";
import { localDate, onNewDay } from "../state/calendar.js";
import { onPreferences } from "../state/preferences.js";
import { isHost, nameOf } from "../state/roles.js";
import { button, form, iconButton, submitButton } from "../ui/controls.js";
import { h, setAttributes, setText } from "../ui/dom.js";
import { announce, attempt, onDemand } from "../ui/notices.js";
import { dailyResult } from "./daily-result.js";
import { findDay } from "./days.js";
import { levelAt } from "./levels.js";
import { challengeOverview, hasWordsLeft } from "./overview.js";
import { dealPractice } from "./practice.js";
import { purposeOf } from "./purpose.js";
import { keepRecords } from "./record.js";
import { practiceIn } from "./runs.js";

/** Where we stand, in a line beneath the room's name. @param {Session} session */
function describeStanding({ room, board: mine }) {
  const { daily, language } = room.settings;
  if (daily) return factLine([dayLabel(daily), daily === localDate() && dateName(daily)]);
  if (purposeOf(room.settings) === "practice") {
    const { run, best } = practiceIn(language);
    return factLine([
      t("practice.run", { n: run, best }),
      levelAt(run) > 1 && t("practice.level", { n: levelAt(run) }),
    ]);
  }
  if (room.phase === "over") return t("challenge.over");
  return mine
    ? t("challenge.wordOf", { n: mine.index, total: mine.of })
    : t("words.count", { n: room.round?.words ?? 0 });
}

/**
 * @param {App} app
 * @param {Session} session
 */
function topBar(app, session) {
  const [name, detail] = [h("bdi"), h("small")];
  const menu = iconButton("menu", t("menu.title"), {
    onclick: () => onDemand(import("../dialogs/menu.js"), ({ openMenu }) => openMenu(app, session)),
  });
  const tools = iconButton("crown", t("host.title"), {
    onclick: () => onDemand(import("../dialogs/host-tools.js"), ({ openHostTools }) => openHostTools(app, session)),
  });
  const clues = button(
    t("clues.label"),
    () => onDemand(import("./practice-dialog.js"), ({ openPracticeChoices }) => openPracticeChoices(app, session)),
    "small quiet",
  );
  const home = iconButton("close", t("notice.home"), { onclick: () => app.go("") });
  function update() {
    setText(name, describeProgress(session.room));
    setText(detail, describeStanding(session));
    clues.hidden = !isHost(session) || purposeOf(session.room.settings) !== "practice";
    tools.hidden = !isHost(session) || purposeOf(session.room.settings) !== "challenge";
  }
  return {
    element: h("header", { class: "bar" }, menu, h("h1", { tabindex: -1 }, name, " ", detail), clues, tools, home),
    update,
  };
}

/** @param {Session} session */
function describeEnding(session) {
  const { room, you, board: mine } = session;
  const total = room.round?.words ?? 0;
  if (room.phase === "lobby") return t("start.waiting", { name: nameOf(room, room.host) });
  if (room.phase === "over" && room.match.standings?.length) return describeMatch(session);
  const progress = room.progress?.[you];
  if (progress && total > 1 && !hasWordsLeft(session) && purposeOf(room.settings) !== "practice") {
    return t("challenge.youFound", { n: progress.found ?? mine?.found ?? 0, total });
  }
  return mine?.outcome ? t(mine.outcome === "won" ? "result.youWon" : "result.lost") : "";
}

/**
 * @param {App} app
 * @param {AbortSignal} signal
 * @param {Session} session
 * @returns {HTMLElement}
 */
export function challengeScreen(app, signal, session) {
  const purpose = purposeOf(session.room.settings);
  const [bar, game, overview] = [topBar(app, session), board(app, session, signal, "room"), challengeOverview(session)];
  const headline = h("h2", { tabindex: -1 });
  const next = submitButton(t("challenge.next"));
  const onward = form("stack", () => attempt(dealNext()), next);
  // The sender of dealt words plays them too, but sees the link first.
  let sending = purpose === "challenge" && isHost(session);
  const begin = button(t("challenge.begin"), () => play(), "primary");
  const join = button(t("menu.takeSeat"), () => app.go(`r/${session.room.code}`), "primary");
  const today = h("div", { class: "contents" });
  const summary = h("div", { class: "contents" }, today, overview.element, begin, !session.you && join);
  const main = h("main", {}, game.element, h("div", { class: "after-word" }, headline, onward, summary));
  const spelled = spelling(session, signal, { onward: () => hasWordsLeft(session) && attempt(dealNext()) });
  main.append(spelled.element);
  const element = h("div", { class: "room challenge" }, bar.element, main);
  /** @type {"word" | "between" | "summary" | undefined} */
  let step;

  const dealNext = () => (purpose === "practice" ? dealPractice(session) : session.send({ type: "next" }));

  function play() {
    sending = false;
    update();
  }

  function stepNow() {
    const mine = session.board;
    if (sending && (mine?.used?.length || (mine?.index ?? 1) > 1)) sending = false;
    if (session.room.phase === "lobby") return isHost(session) ? "word" : "summary";
    if (sending && !mine?.outcome) return "summary";
    if (hasWordsLeft(session) && !mine?.outcome) return "word";
    return hasWordsLeft(session) || (purpose === "practice" && session.you) ? "between" : "summary";
  }

  function update() {
    const { room, board: mine } = session;
    const before = step;
    step = stepNow();
    setAttributes(element, { "data-step": step });
    game.element.hidden = !mine?.mask || (step === "summary" && (!mine.outcome || room.phase === "over"));
    if (!game.element.hidden) game.update();
    setText(headline, step === "word" ? "" : describeEnding(session));
    headline.hidden = !headline.textContent;
    onward.hidden = step !== "between";
    summary.hidden = step !== "summary";
    begin.hidden = !hasWordsLeft(session);
    join.hidden = room.phase === "over" || room.settings.maxPlayers === 1;
    const day = mine?.outcome && room.settings.daily && findDay(room.settings.daily, room.settings.language);
    if (day && !today.firstChild) today.append(...dailyResult(app, session, day));
    if (step === "summary") overview.update();
    bar.update();
    spelled.update();
    if (!before || before === step) return;
    focusOn(step)?.focus();
    if (step === "word" && mine?.mask) announce(describeBoard(mine.mask));
    else if (mine?.word) announce(`${headline.textContent} ${t("result.word", { word: mine.word })}`);
  }

  /** The control in use has just gone away. @param {typeof step} shown @returns {HTMLElement | null} */
  const focusOn = (shown) =>
    shown === "word" ? main.querySelector(".turn h2") : shown === "between" ? next : headline;

  // A challenge has nobody to wait for, so it opens as soon as its host is here.
  if (session.room.phase === "lobby" && isHost(session)) attempt(session.send({ type: "start" }));
  keepRecords(session, signal);
  onNewDay(signal, () => {
    today.replaceChildren();
    update();
  });
  session.onFrame(signal, update);
  onPreferences(update, signal);
  holdAttention(session, signal);
  return element;
}
