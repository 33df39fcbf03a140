// In a lesson, every screen that has nothing to type keeps the word covered until the last pupil has typed it.
/** @import { Place } from "../modes/mode.js" */
/** @import { Player, Room } from "../net/protocol.js" */
/** @import { Session } from "../state/session.js" */
import { t } from "../i18n/i18n.js";
import { avatar } from "../parts/people/avatar.js";
import { crowding } from "../parts/people/players.js";
import { isHost } from "../state/roles.js";
import { button } from "../ui/controls.js";
import { h, keyedList, setAttributes, setText } from "../ui/dom.js";
import { attempt } from "../ui/notices.js";
import { ask } from "../ui/question.js";
import { prompt } from "./prompt.js";

/** Nobody waits for a pupil who is away. @param {Room} room */
export const stillSpelling = ({ players, round }) =>
  players
    .filter(({ id, connected }) => connected && round?.moves.spell?.includes(id))
    .sort((a, b) => a.name.localeCompare(b.name));

/**
 * @param {Session} session
 * @param {AbortSignal} signal
 * @param {{ word: string, clue?: string, place: Place, uncover: () => void }} cover
 */
export function waitingCover(session, signal, { word, clue, place, uncover }) {
  const title = h("h2", { tabindex: -1 }, t("spell.covered"));
  const [count, names] = [h("h3", { id: "still-spelling" }), h("ul", { "aria-labelledby": "still-spelling" })];
  const showNames = keyedList(
    names,
    (/** @type {Player} */ { id, name }) => `${id} ${name}`,
    (pupil) => ({ element: h("li", {}, avatar(pupil), h("bdi", {}, pupil.name)) }),
  );
  async function moveOn() {
    const { room } = session;
    if (!(await ask(t("class.stillSpelling", { n: stillSpelling(room).length }), t("spell.moveOn")))) return;
    await attempt(session.send({ type: "start", round: room.round?.number }));
  }
  const next = button(t("challenge.next"), moveOn);
  const reveal = button(t("spell.uncover"), uncover, "quiet");
  const element = h(
    "div",
    { class: "exercise", "data-spell": "waiting" },
    title,
    prompt({ word, clue }, session.room.settings.language, signal),
    h("section", { class: "still-spelling" }, count, names),
    next,
    reveal,
  );

  function update() {
    const { room } = session;
    const pupils = stillSpelling(room);
    setText(count, t("spell.awaited", { n: pupils.length }));
    setAttributes(names, { "data-crowding": crowding(pupils.length) });
    showNames(pupils);
    next.hidden = room.match.over || !isHost(session);
    reveal.hidden = !isHost(session) && place === "room";
    if (place === "room" && document.activeElement === document.body) title.focus({ preventScroll: true });
  }
  return { element, update };
}
