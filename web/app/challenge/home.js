// What the home page, and a group, show of today's word, practice and challenges.
/** @import { Room } from "../net/protocol.js" */
/** @import { App } from "../router.js" */
/** @import { Seat } from "../state/seats.js" */
import { dateName, dayLabel, factLine, t } from "../i18n/i18n.js";
import { localDate } from "../state/calendar.js";
import { preferences } from "../state/preferences.js";
import { form, icon } from "../ui/controls.js";
import { h, setText } from "../ui/dom.js";
import { attempt, onDemand } from "../ui/notices.js";
import { findDay, findDayIn, streak } from "./days.js";
import { entrants } from "./entrants.js";
import { playToday } from "./entries.js";
import { challenge } from "./mode.js";
import { passFor } from "./passes.js";
import { practise } from "./practice.js";

export { firstResultOn } from "./days.js";
export { playOwnToday, playToday } from "./entries.js";

/** @typedef {{ language: string, pack?: string }} Words */

const NAMED_PLAYERS = 3;

/**
 * @param {App} app
 * @param {() => Promise<Words>} usualWords
 */
export function todayCard(app, usualWords) {
  const news = h("small", {}, t("daily.waiting"));
  const play = () => attempt(usualWords().then(({ language }) => playToday(app, language)));
  const leaf = h("span", { class: "tile", "aria-hidden": true });
  const number = h("small");
  const label = h("span", {}, h("b", {}, t("home.today"), " ", number), " ", news);

  /** @param {string} language */
  function update(language) {
    setText(leaf, `${new Date().getDate()}`);
    const { won } = findDay(localDate(), language) ?? {};
    const state = t(won === undefined ? "daily.waiting" : won ? "daily.won" : "daily.lost");
    setText(number, dayLabel(localDate()));
    setText(news, factLine([state, streak() > 0 && t("daily.inARow", { n: streak() })]));
  }
  return { element: form("today", play, h("button", { class: "button" }, leaf, label, icon("send"))), update };
}

/**
 * @param {App} app
 * @returns {{ picture: string, label: string, open: (words: Words) => unknown }[]}
 */
export const challengeWays = (app) => [
  {
    picture: "🎯",
    label: t("home.practice"),
    open: (words) => practise(app, preferences.practiceLanguage || words.language),
  },
  {
    picture: "💌",
    label: t("home.challenge"),
    open: (words) =>
      onDemand(import("./friend-dialog.js"), ({ openFriendChallenge }) => openFriendChallenge(app, words)),
  },
];

/** Who has played a challenge, best first, and how they did. @param {Room} room */
function describePlay(room) {
  const others = entrants(room).filter(({ id }) => id !== room.host);
  const named = others
    .slice(0, NAMED_PLAYERS)
    .map((player) => t("event.chat", { name: player.name, text: challenge.describePlayer?.(room, player) }));
  if (others.length > NAMED_PLAYERS) named.push(t("words.more", { n: others.length - NAMED_PLAYERS }));
  return named.join(" · ") || t("challenge.nobody");
}

/**
 * How the list of this browser's rooms shows a seat. Practice and today's word have buttons instead.
 * @param {Seat} seat
 * @returns {{ hidden?: boolean, title?: string, detail?: string, pass?: string, describeNews?: (room: Room) => string }} Empty for any other mode's.
 */
export function listingOf({ room, title, daily, purpose, hosting }) {
  if (daily) {
    const day = findDayIn(room);
    const isLeftOver = Boolean(day) && day?.won === undefined && daily < localDate();
    const detail = isLeftOver ? t("daily.unfinished") : undefined;
    return { hidden: hosting && !isLeftOver, title: t("daily.of", { date: dateName(daily) }), detail };
  }
  if (purpose !== "challenge") return { hidden: purpose === "practice" };
  const describeNews = hosting ? describePlay : undefined;
  return { title: title || `${t("mode.challenge")} ${room}`, describeNews, pass: passFor(room) };
}
