/** @import { Round } from "../../net/protocol.js" */
/** @import { Session } from "../../state/session.js" */
/** @import { Draft } from "./draft.js" */
import { t } from "../../i18n/i18n.js";
import { describeTurn } from "../../i18n/narration.js";
import { modeOf, viewOf } from "../../modes/modes.js";
import { letterMove, mayPickLetter } from "../../modes/moves.js";
import { preferences } from "../../state/preferences.js";
import { h, setAttributes } from "../../ui/dom.js";
import { attempt, toast } from "../../ui/notices.js";
import { keyRows } from "./key-rows.js";
import { isForTheGame, keyOf, lettersOf } from "./typing.js";

/**
 * The room's alphabet as buttons, which the physical keyboard presses too.
 * @param {Session} session
 * @param {AbortSignal} signal
 * @param {Draft} draft While it is open, the keys type into it and guess nothing.
 */
export function keyboard(session, signal, draft) {
  // The rows come as they lie on a real keyboard, from the left, in every language.
  const element = h("div", { class: "keyboard", dir: "ltr", role: "group", "aria-label": t("keyboard.label") });
  /** @type {Map<string, HTMLElement>} */
  const keys = new Map();
  /** The letters on their way to the server. @type {Set<string>} */
  const pending = new Set();

  /**
   * @param {Round} round
   * @param {string} letter
   */
  const markOf = (round, letter) => modeOf(session.room).markKey?.(session, round, letter) ?? {};

  /** @param {string} letter */
  async function pick(letter) {
    const round = viewOf(session);
    if (!round || round.used.includes(letter) || markOf(round, letter).chosen) return;
    if (draft.isOpen) return draft.type(letter);
    // A turn is one letter, so a second is a slip. On a board of one's own, letters may follow as fast as they are typed.
    const ownBoard = session.room.progress?.[session.you]?.moves;
    if (pending.has(letter) || (!ownBoard && [...pending].some((sent) => !round.used.includes(sent)))) return;
    if (!mayPickLetter(session)) return toast(describeTurn(session));
    pending.add(letter);
    update(round);
    await attempt(session.send({ type: letterMove(session), letter }));
    pending.delete(letter);
    update(viewOf(session) ?? round);
  }

  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    if (!isForTheGame(event) || event.repeat) return;
    const letters = lettersOf(event).map(
      (typed) => keyOf(typed, [...keys.keys()], session.room.settings.language) ?? typed,
    );
    if (letters.length === 0) return;
    const plays = session.you || mayPickLetter(session);
    if (!plays || session.room.phase !== "playing" || !(preferences.typing || draft.isOpen)) return;
    event.preventDefault();
    // A guess is one letter. A draft also hears those that have been played, since they may be part of a spelling.
    if (!draft.isOpen) pick(letters.find((letter) => !viewOf(session)?.used.includes(letter)) ?? letters[0]);
    else if (!letters.every((letter) => keys.has(letter))) toast(t("error.bad_letter"));
    else for (const letter of letters) draft.type(letter);
  }
  document.addEventListener("keydown", onKeyDown, { signal });

  function build() {
    const { settings } = session.room;
    const rows = keyRows(session.room);
    keys.clear();
    /** @param {string} letter */
    const key = (letter) => {
      const created = h("button", { type: "button", class: "key", onclick: () => pick(letter) }, letter);
      keys.set(letter, created);
      return created;
    };
    const script = { lang: settings.language, translate: "no" };
    element.replaceChildren(...rows.map((row) => h("div", script, ...row.map(key))));
    setAttributes(element, { "data-tall": rows.length > 3 });
    element.style.setProperty("--columns", `${Math.max(...rows.map((row) => row.length))}`);
  }

  /** @param {Round} round */
  function update(round) {
    if (keyRows(session.room).flat().join() !== [...keys.keys()].join()) build();
    const open = draft.isOpen || mayPickLetter(session);
    setAttributes(element, { "data-open": open });
    for (const [letter, key] of keys) {
      const played = round.wrong.includes(letter) ? "miss" : round.used.includes(letter) ? "hit" : undefined;
      const { chosen, count, label } = markOf(round, letter);
      const detail = played ? t(`keyboard.${played}`) : label;
      setAttributes(key, {
        "data-state": played ?? (pending.has(letter) ? "pending" : chosen && "chosen"),
        "data-votes": count,
        "aria-label": detail ? `${letter}, ${detail}` : letter,
        // Not "disabled", which would drop the focus of someone playing by Tab.
        "aria-disabled": !open || Boolean(played),
      });
    }
  }
  return { element, update };
}
