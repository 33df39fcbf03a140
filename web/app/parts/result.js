/** @import { Player, Round } from "../net/protocol.js" */
/** @import { Session } from "../state/session.js" */
import { t, tIfKnown } from "../i18n/i18n.js";
import { describeOutcome } from "../i18n/narration.js";
import { competitors, hasHostPowers } from "../state/roles.js";
import { button } from "../ui/controls.js";
import { h, setText } from "../ui/dom.js";
import { onDemand } from "../ui/notices.js";
import { avatars } from "./avatar.js";
import { fairPlay } from "./fair-play.js";
import { placeOf, players } from "./players.js";
import { starter } from "./starter.js";

const CONFETTI_PIECES = 36;
const SHOWN_CHAMPIONS = 3;

/** @param {Player[]} winners */
const describeMatch = (winners) =>
  winners.length === 1 ? t("result.matchWon", { name: winners[0].name }) : t("result.matchTied");

function confetti() {
  const pieces = Array.from({ length: CONFETTI_PIECES }, () => {
    const piece = h("i");
    for (const name of ["--across", "--delay", "--spin"]) piece.style.setProperty(name, `${Math.random()}`);
    return piece;
  });
  return h("div", { class: "confetti" }, ...pieces);
}

/**
 * How the round ended, the standings after a match, and what to do next.
 * @param {Session} session
 * @param {AbortSignal} signal
 */
export function result(session, signal) {
  const headline = h("h2", { tabindex: -1 });
  const champions = avatars("champions");
  const fairness = fairPlay(session);
  const standings = players(session, "standings");
  const newMode = h("p", { class: "new-mode" });
  const next = starter(session, signal);
  const debrief = button(
    t("debrief.open"),
    () => onDemand(import("../dialogs/debrief.js"), ({ openDebrief }) => openDebrief(session)),
    "small",
  );
  const settings = button(
    t("settings.title"),
    () => onDemand(import("../dialogs/settings.js"), ({ openSettings }) => openSettings(session)),
    "small",
  );
  const extras = h("div", { class: "row" }, debrief, settings);
  const element = h(
    "div",
    { class: "result" },
    confetti(),
    champions.element,
    headline,
    fairness.element,
    standings.element,
    newMode,
    next.element,
    extras,
  );

  /** @param {Round} round */
  function update(round) {
    const { room } = session;
    fairness.update(round);
    element.hidden = room.phase !== "over";
    if (element.hidden) return;
    const winners = room.match.over ? competitors(room).filter((player) => placeOf(room, player) === 1) : [];
    champions.show(winners.slice(0, SHOWN_CHAMPIONS));
    setText(headline, room.match.over ? describeMatch(winners) : describeOutcome(session, round));
    standings.element.hidden = !room.match.over;
    if (room.match.over) standings.update();
    const { mode } = room.settings;
    newMode.hidden = mode === round.mode;
    setText(
      newMode,
      t("result.newMode", { mode: tIfKnown(`mode.${mode}`) ?? mode, how: tIfKnown(`mode.${mode}.how`) }),
    );
    settings.hidden = !hasHostPowers(session);
    debrief.hidden = round.used.length === 0;
    next.update();
  }
  return { element, update };
}
