// A group's card for today's word: the way to play it, or my result and then everyone's.
/** @import { DayResult, Member } from "../net/protocol.js" */
/** @import { App } from "../router.js" */
/** @import { Session } from "../state/session.js" */
/** @import { Table } from "./table.js" */
import { playOwnToday } from "../challenge/home.js";
import { dayLabel, factLine, foreignName, languageName, t } from "../i18n/i18n.js";
import { squaresLine, squaresOf } from "../parts/result/squares.js";
import { button } from "../ui/controls.js";
import { h, redrawn, setText } from "../ui/dom.js";
import { attempt } from "../ui/notices.js";
import { membersOf, memberTag, namesOf } from "./members.js";

/**
 * @param {App} app
 * @param {Session} session
 */
export function todayCard(app, session) {
  const [heading, number] = [h("h2", { tabindex: -1 }, t("home.today")), h("small")];
  const play = button(
    t("daily.playToday"),
    () => attempt(playOwnToday(app, session.room.settings.language)),
    "primary",
  );
  const [mine, everyone] = [h("div", { class: "my-day" }), h("ol", { class: "day-results" })];
  const [played, waiting] = [h("p"), h("p", { class: "hint" })];
  const element = h(
    "section",
    { class: "card" },
    h("header", {}, heading, number),
    play,
    mine,
    everyone,
    played,
    waiting,
  );

  const showMine = redrawn(mine, (/** @type {DayResult | undefined} */ result) => {
    if (!result?.hits) return [];
    const verdict = t(result.found ? "daily.foundWith" : "group.lost", { n: result.misses });
    return [squaresLine(squaresOf(result.hits, Boolean(result.found))), h("b", { "aria-hidden": true }, verdict)];
  });
  const showEveryone = redrawn(everyone, (/** @type {(DayResult & Member)[]} */ results) =>
    results.map((result) => {
      const { hits = [], found = false, language = "" } = result;
      const otherWord = language !== session.room.settings.language && h("small", {}, languageName(language));
      return h(
        "li",
        { "data-you": result.id === session.you },
        memberTag(result),
        otherWord,
        squaresLine(squaresOf(hits, found)),
      );
    }),
  );

  /** @param {Table} table */
  function update({ date, today, waiting: absent }) {
    const { room, you } = session;
    const own = today.find(({ id }) => id === you);
    setText(number, factLine([dayLabel(date), foreignName(room.settings.language)]));
    play.hidden = Boolean(own);
    mine.hidden = !own;
    everyone.hidden = !own || today.length < 2;
    showMine(own);
    showEveryone(own ? membersOf(room, today) : []);
    played.hidden = Boolean(own) || today.length === 0;
    setText(
      played,
      t("group.played", {
        names: namesOf(
          room,
          today.map(({ id }) => id),
        ),
      }),
    );
    const isAlone = today.length + absent.length < 2;
    const others = absent.filter((id) => id !== you);
    waiting.hidden = !isAlone && !own && others.length === 0;
    setText(
      waiting,
      t(isAlone ? "group.alone" : others.length > 0 ? "group.waiting" : "group.allPlayed", {
        names: namesOf(room, others),
      }),
    );
  }
  return { element, update };
}
