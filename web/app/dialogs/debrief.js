/** @import { Debrief, DebriefStep } from "../net/protocol.js" */
/** @import { Session } from "../state/session.js" */
import { localeOf } from "../i18n/format.js";
import { t } from "../i18n/i18n.js";
import { modeOf } from "../modes/modes.js";
import { nameOf } from "../state/roles.js";
import { field, setOptions } from "../ui/controls.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { attempt } from "../ui/notices.js";

/** @param {number} share */
const percent = (share) => share.toLocaleString(localeOf(document.documentElement.lang), { style: "percent" });

/**
 * @param {Session} session
 * @param {string} player
 */
function guesser({ room }, player) {
  const everyone = modeOf(room).guesser;
  if (everyone) return t(everyone);
  return room.match.standings?.find(({ id }) => id === player)?.name ?? nameOf(room, player);
}

/**
 * @param {string} kind
 * @param {number} share
 * @param {string} label
 */
function bar(kind, share, label) {
  const element = h("td", { class: `meter ${kind}` }, label);
  element.style.setProperty("--share", `${share}`);
  return element;
}

/**
 * The chart is a table with bars in it, so a screen reader gets every number.
 * @param {Session} session
 * @param {DebriefStep[]} steps
 */
function chart(session, steps) {
  // The words that fit fall by orders of magnitude, so their bars are logarithmic.
  const scale = Math.log(1 + Math.max(1, ...steps.map((step) => step.fitting)));
  const rows = steps.map(({ player, letter, hits, fitting, likelihood, best, bestLikelihood, unlisted }) => {
    const state = hits ? "hit" : "miss";
    const mark = h(
      "i",
      { "data-state": state, role: "img", "aria-label": `${letter}, ${t(`keyboard.${state}`)}` },
      letter,
    );
    const guess = h("th", { scope: "row" }, mark, " ", h("bdi", {}, guesser(session, player)));
    if (unlisted) return h("tr", {}, guess, h("td", { class: "hint", colspan: 3 }, t("debrief.unlisted")));
    return h(
      "tr",
      {},
      guess,
      bar("fitting", Math.log(1 + fitting) / scale, fitting.toLocaleString(localeOf(document.documentElement.lang))),
      bar("odds", likelihood, percent(likelihood)),
      h("td", {}, h("b", {}, best), " ", best && h("small", {}, percent(bestLikelihood))),
    );
  });
  const headings = [t("debrief.guess"), t("debrief.fitting"), t("debrief.odds"), t("debrief.best")];
  return h(
    "table",
    { class: "debrief" },
    h("thead", {}, h("tr", {}, ...headings.map((heading) => h("th", { scope: "col" }, heading)))),
    h("tbody", {}, ...rows),
  );
}

/**
 * @param {Session} session
 * @param {"sharpest" | "luckiest"} title
 * @param {DebriefStep | undefined} step
 */
function award(session, title, step) {
  if (!step) return undefined;
  const deed = t("debrief.deed", {
    name: guesser(session, step.player),
    letter: step.letter,
    odds: percent(step.likelihood),
  });
  return h("p", { class: "award" }, h("small", {}, t(`debrief.${title}`)), " ", h("b", {}, deed));
}

/**
 * @param {Session} session
 * @param {number} round
 * @param {Promise<string>} verdict What the page's check of the word found, if it could make one.
 */
async function weigh(session, round, verdict) {
  const fairPlay = await verdict;
  const { steps, sharpest, luckiest, list, listSize } = /** @type {Debrief} */ (
    await session.send({ type: "debrief", round })
  );
  const awards = [award(session, "sharpest", steps[sharpest]), award(session, "luckiest", steps[luckiest])];
  const source = steps.length ? t("debrief.counted", { list, n: listSize }) : t("debrief.noLetters");
  return h(
    "div",
    { class: "stack" },
    awards.some(Boolean) && h("div", { class: "row fill" }, ...awards),
    steps.length > 0 && chart(session, steps),
    h("p", { class: "hint", tabindex: 0 }, source),
    fairPlay && h("p", { class: "fair-play hint" }, fairPlay),
  );
}

/**
 * Weighs each guess of the round that has just ended or, from a podium, of any of the match's words.
 * @param {Session} session
 * @param {(round: number) => Promise<string>} verdictOn
 */
export function openDebrief(session, verdictOn) {
  const latest = session.room.round?.number ?? 0;
  const { words = [] } = session.room.match;
  const picker = setOptions(
    h("select"),
    words.map(({ round, word }) => [round, word]),
    latest,
  );
  const content = h("div");

  /** @param {number} round */
  async function show(round) {
    const weighed = await weigh(session, round, verdictOn(round));
    if (!picker.value || Number(picker.value) === round) content.replaceChildren(weighed);
  }
  picker.onchange = () => attempt(show(Number(picker.value)));

  async function open() {
    await show(Number(picker.value) || latest);
    const signal = openDialog(t("debrief.open"), words.length > 1 && field(t("debrief.word"), picker), content);
    // It would cover the next round's clock and keys.
    session.watch(signal, () => session.room.round?.number === latest || closeDialog());
  }
  return attempt(open());
}
