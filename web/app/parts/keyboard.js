/** @import { Round } from "../net/protocol.js" */
/** @import { Session } from "../state/session.js" */
import { t } from "../i18n/i18n.js";
import { describeTurn } from "../i18n/narration.js";
import { modeOf, viewOf } from "../modes/modes.js";
import { letterMove, mayPickLetter } from "../modes/moves.js";
import { preferences } from "../state/preferences.js";
import { sendMove } from "../state/roles.js";
import { h, setAttributes } from "../ui/dom.js";
import { attempt, toast } from "../ui/notices.js";

/** The letter that a key press guesses, if it is meant as a guess at all. @param {KeyboardEvent} event */
function typedLetter(event) {
  // AltGr, which types Polish letters, is reported as Ctrl+Alt on Windows.
  const shortcut = event.metaKey || ((event.ctrlKey || event.altKey) && !event.getModifierState("AltGraph"));
  const composing = event.isComposing || event.keyCode === 229;
  const writing = event.target instanceof Element && event.target.closest("input, textarea, select");
  if (shortcut || composing || writing || event.repeat || document.querySelector("dialog[open]")) return undefined;
  return preferences.typing && /^\p{L}$/u.test(event.key) ? event.key : undefined;
}

/**
 * The room's alphabet as buttons, which the physical keyboard presses too.
 * @param {Session} session
 * @param {AbortSignal} signal
 */
export function keyboard(session, signal) {
  const element = h("div", { class: "keyboard", role: "group", "aria-label": t("keyboard.label") });
  /** @type {Map<string, HTMLElement>} */
  const keys = new Map();
  /** The letter on its way to the server. Until it lands, no other is taken. */
  let pending = "";

  /**
   * @param {Round} round
   * @param {string} letter
   */
  const markOf = (round, letter) => modeOf(session.room).markKey?.(session, round, letter) ?? {};

  /** @param {string} letter */
  async function pick(letter) {
    const round = viewOf(session);
    if (!round || round.used.includes(letter) || markOf(round, letter).chosen) return;
    if (pending && !round.used.includes(pending)) return;
    if (!mayPickLetter(session)) return toast(describeTurn(session));
    pending = letter;
    update(round);
    await attempt(sendMove(session, { type: letterMove(session), letter }));
    if (pending === letter) pending = "";
    update(viewOf(session) ?? round);
  }

  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    const { phase, settings } = session.room;
    const typed = typedLetter(event)?.toLocaleLowerCase(settings.language);
    if (!typed || !session.you || phase !== "playing") return;
    event.preventDefault();
    // A letter with no key of its own, such as é, is the server's to fold.
    pick([...keys.keys()].find((key) => key.toLocaleLowerCase(settings.language) === typed) ?? typed);
  }
  document.addEventListener("keydown", onKeyDown, { signal });

  function build() {
    const { keyboard: rows, settings } = session.room;
    keys.clear();
    /** @param {string} letter */
    const key = (letter) => {
      const created = h("button", { type: "button", class: "key", onclick: () => pick(letter) }, letter);
      keys.set(letter, created);
      return created;
    };
    element.replaceChildren(...rows.map((row) => h("div", { lang: settings.language }, ...row.map(key))));
    element.style.setProperty("--columns", `${Math.max(...rows.map((row) => row.length))}`);
  }

  /** @param {Round} round */
  function update(round) {
    if (session.room.keyboard.flat().join() !== [...keys.keys()].join()) build();
    const open = mayPickLetter(session);
    setAttributes(element, { "data-open": open });
    for (const [letter, key] of keys) {
      const played = round.wrong.includes(letter) ? "miss" : round.used.includes(letter) ? "hit" : undefined;
      const { chosen, count, label } = markOf(round, letter);
      const detail = played ? t(`keyboard.${played}`) : label;
      setAttributes(key, {
        "data-state": played ?? (letter === pending ? "pending" : chosen && "chosen"),
        "data-votes": count,
        "aria-label": detail ? `${letter}, ${detail}` : letter,
        // Not "disabled", which would drop the focus of someone playing by Tab.
        "aria-disabled": !open || Boolean(played),
      });
    }
  }
  return { element, update };
}
