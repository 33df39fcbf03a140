// What goes with a podium: the matches won in this room, the final's gains, and those who want a rematch.
/** @import { Room } from "../../net/protocol.js" */
/** @import { Session } from "../../state/session.js" */
import { factLine, listOf, t } from "../../i18n/i18n.js";
import { describeGains } from "../../i18n/narration.js";
import { findPlayer, isHost } from "../../state/roles.js";
import { button } from "../../ui/controls.js";
import { h, redrawn, setText } from "../../ui/dom.js";
import { attempt } from "../../ui/notices.js";
import { avatar } from "../people/avatar.js";

const MOST_NAMED = 3;
const MOST_WINNERS = 5;

/** @param {Session} session */
export function matchWins(session) {
  const list = h("ul", { "aria-label": t("podium.wins") });
  const element = h("div", { class: "wins" }, h("span", { "aria-hidden": true }, `🏆 ${t("podium.wins")}`), list);
  const show = redrawn(list, (/** @type {Room["players"]} */ winners) =>
    winners.map((it) =>
      h("li", {}, avatar(it), h("bdi", { class: "name", translate: "no" }, it.name), " ", h("b", {}, `${it.wins}`)),
    ),
  );
  function update() {
    const winners = session.room.players.filter(({ wins }) => wins).sort((a, b) => (b.wins ?? 0) - (a.wins ?? 0));
    show(winners.slice(0, MOST_WINNERS));
    element.hidden = winners.length === 0;
  }
  return { element, update };
}

/** What each player gained in the last round of the match, and why. @param {Session} session */
export function finalGains(session) {
  const list = h("ul");
  const element = h("div", { class: "final-gains" }, h("h3", {}, t("podium.final")), list);
  const show = redrawn(list, (/** @type {{ name: string, points: number, why: string }[]} */ gains) =>
    gains.map(({ name, points, why }) =>
      h(
        "li",
        {},
        h("bdi", { class: "name", translate: "no" }, name),
        " ",
        h("span", { class: "gain", dir: "ltr" }, `+${points}`),
        " ",
        h("span", { class: "reasons" }, why),
      ),
    ),
  );
  function update() {
    const { round, match } = session.room;
    const gains = (match.standings ?? []).flatMap(({ id, name }) => {
      const points = round?.points?.[id];
      return round && points ? { name, points, why: factLine(describeGains(round, id)) } : [];
    });
    show(gains);
    element.hidden = gains.length === 0;
  }
  return { element, update };
}

/** A guest's button, and for everyone the names of those who have pressed it. @param {Session} session */
export function rematchRequests(session) {
  const ask = button(t("rematch.ask"), () => attempt(session.send({ type: "askRematch" })), "primary");
  const wanted = h("p");
  const element = h("div", { class: "rematch" }, wanted, ask);

  function update() {
    const { room, you } = session;
    const asked = room.match.rematch ?? [];
    const names = asked.flatMap((id) => findPlayer(room, id)?.name ?? []);
    const n = names.length;
    setText(wanted, t(n > MOST_NAMED ? "rematch.many" : "rematch.wanted", { n, names: listOf(names) }));
    wanted.hidden = n === 0;
    // A class is the teacher's to repeat, and a public room starts again by itself.
    ask.hidden = !you || isHost(session) || asked.includes(you) || Boolean(room.settings.teacher || room.startsAt);
    element.hidden = wanted.hidden && ask.hidden;
  }
  return { element, update };
}
