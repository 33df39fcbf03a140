/** @import { Day } from "./days.js" */
/** @import { Session } from "../state/session.js" */
import { dateName, languageName, t } from "../i18n/i18n.js";
import { inviteLink } from "../parts/lobby/invite.js";
import { prefer, preferences } from "../state/preferences.js";
import { gameName } from "../state/roles.js";
import { button, field, form } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { attempt } from "../ui/notices.js";
import { shareButton } from "../ui/share.js";
import { finishedDays, longestStreak, streak } from "./days.js";

const LISTED_DAYS = 60;

/** @param {Day} day */
function squaresLine({ squares = "", won }) {
  const n = squares.split("⬛").length - 1;
  const label = t(won ? "daily.foundWith" : "challenge.missedIt", { n });
  return h("span", { class: "squares", role: "img", "aria-label": label }, squares);
}

function openPastResults() {
  const days = finishedDays();
  const severalLanguages = days.some(({ language }) => language !== days[0].language);
  const rows = days.slice(0, LISTED_DAYS).map((day) => {
    const language = severalLanguages && h("small", {}, ` ${languageName(day.language)}`);
    return h("li", {}, h("span", {}, dateName(day.date), language), squaresLine(day));
  });
  openDialog(
    t("daily.past"),
    h("ul", { class: "listing past-days" }, ...rows),
    h("p", { class: "hint" }, t("daily.kept")),
  );
}

/** Today's word asks for no name, so one is offered here, before friends come to compare. @param {Session} session */
function nameForm(session) {
  const name = h("input", { required: true, autocomplete: "nickname" });
  async function rename() {
    if (!(await attempt(session.send({ type: "rename", name: name.value })))) return;
    prefer({ name: name.value.trim() });
    element.remove();
  }
  const element = form(
    "beside",
    rename,
    field(t("daily.name"), name),
    h("button", { class: "button" }, t("settings.save")),
  );
  return element;
}

/**
 * The squares, the streak, and the way to share them.
 * @param {Session} session
 * @param {Day} day
 */
export function dailyResult(session, day) {
  const days = finishedDays();
  /** @type {[number, string][]} */
  const figures = [
    [streak(), t("daily.streak")],
    [longestStreak(), t("daily.longest")],
    [days.filter(({ won }) => won).length, t("daily.foundOf", { total: days.length })],
  ];
  const element = h(
    "section",
    { class: "card daily-result" },
    squaresLine(day),
    h("ul", { class: "figures" }, ...figures.map(([n, label]) => h("li", {}, h("b", {}, `${n}`), " ", label))),
    !preferences.name && nameForm(session),
    h(
      "div",
      { class: "row" },
      h("p", { class: "hint" }, t("daily.tomorrow")),
      button(t("daily.past"), openPastResults, "quiet"),
    ),
  );
  inviteLink(session.room.code).then((link) => {
    const text = `${gameName(session.room)} · ${dateName(day.date)}\n${day.squares}\n${link}`;
    element.children[1].after(shareButton(t("daily.share"), () => text, "primary"));
  });
  return element;
}
