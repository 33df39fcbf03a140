// One-line suggestions that show while they apply, and never cover the game.
/** @import { Session } from "../../state/session.js" */
import { t } from "../../i18n/i18n.js";
import { viewOf } from "../../modes/modes.js";
import { prefer, preferences } from "../../state/preferences.js";
import { isTeacher } from "../../state/roles.js";
import { button, iconButton } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { attempt, onDemand } from "../../ui/notices.js";

const SOUND_OFFER_LETTERS = 4; // then the reactions get their row back

/**
 * @param {object} details
 * @param {string} details.text
 * @param {HTMLElement} details.accept
 * @param {() => boolean} details.applies
 * @param {() => void} [details.decline] Without it, the offer stays for as long as it applies.
 */
function offer({ text, accept, applies, decline }) {
  const update = () => {
    element.hidden = !applies();
  };
  const onclick = () => {
    decline?.();
    update();
  };
  const close = decline && iconButton("close", t("offer.decline"), { onclick });
  const element = h("p", { class: "offer" }, h("span", {}, text), accept, close);
  return { element, update };
}

/** Company for someone alone in a quick match. @param {Session} session */
export const botOffer = (session) =>
  offer({
    text: t("bot.offer"),
    accept: button(t("bot.add"), () => attempt(session.send({ type: "addBot", level: "medium" })), "small"),
    applies() {
      const { room, you } = session;
      return Boolean(you) && room.quick && !room.players.some((player) => player.connected && player.id !== you);
    },
  });

/** @param {boolean} sound */
export function chooseSound(sound) {
  prefer({ sound, soundChosen: true });
  if (sound) onDemand(import("./sound.js"), ({ play }) => play());
}

/** Sound, during the first letters of the first round that this browser ever shows. @param {Session} session */
export function soundOffer(session) {
  /** The round in which it is offered. */
  let offeredIn = 0;
  return offer({
    text: t("offer.sound"),
    accept: button(t("offer.soundOn"), () => chooseSound(true), "small"),
    decline() {
      offeredIn = 0;
    },
    applies() {
      const { phase, round } = session.room;
      const early = (viewOf(session)?.used.length ?? 0) < SOUND_OFFER_LETTERS;
      if (phase !== "playing" || !round || !early || preferences.sound || session.isDisplay) return false;
      if (!preferences.soundChosen) {
        offeredIn = round.number;
        // Not at once: a change of preferences redraws the screen, which is being drawn now.
        queueMicrotask(() => prefer({ soundChosen: true }));
      }
      return round.number === offeredIn;
    },
  });
}

/** A lock, at a teacher's first word: from then on a pupil cannot come back under another name. @param {Session} session */
export function lockOffer(session) {
  let declined = false;
  return offer({
    text: t("offer.lock"),
    accept: button(t("host.lock"), () => attempt(session.send({ type: "lock" })), "small"),
    decline() {
      declined = true;
    },
    applies() {
      const { locked, phase, round, match } = session.room;
      declined ||= locked; // whoever unlocks has seen the lock
      const firstWord = phase === "playing" && match.played === 0 && Boolean(round?.mask.length);
      return isTeacher(session) && firstWord && !declined;
    },
  });
}
