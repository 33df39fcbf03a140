/** @import { Session } from "../../state/session.js" */
import { t } from "../../i18n/i18n.js";
import { spellOut } from "../../i18n/narration.js";
import { viewOf } from "../../modes/modes.js";
import { isLastCall } from "../../state/last-call.js";
import { may } from "../../state/roles.js";
import { inForce } from "../../state/settings.js";
import { announce, attempt } from "../../ui/notices.js";

/** How long before the end of the last call an answer must leave to arrive in time. */
const BUZZER_MS = 800;

/**
 * The whole word, as it is being typed into the board's empty tiles. A tile takes only
 * a letter that has not been played, so a word that cannot fit cannot be sent.
 */
export class Draft {
  isOpen = false;
  /** The letters by the index of their tile. @type {Map<number, string>} */
  typed = new Map();

  #session;
  #redraw;
  #wordNumber = 0;
  /** Whether the player opened it or typed in it. The last call opens it for everyone. */
  #begun = false;
  #toldTyping = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #buzzer;
  #sending = false;

  /**
   * @param {Session} session
   * @param {() => void} redraw
   */
  constructor(session, redraw) {
    this.#session = session;
    this.#redraw = redraw;
  }

  get isAllowed() {
    return this.#session.room.phase === "playing" && may(this.#session, "solve");
  }

  /** The tile that the next letter goes to, or -1. */
  get cursor() {
    return this.isOpen ? this.#cells().indexOf("_") : -1;
  }

  get isComplete() {
    return this.isOpen && this.cursor < 0;
  }

  /** In the last call there are no letters to go back to, so this only empties the tiles. */
  toggle() {
    this.isOpen = !this.isOpen;
    this.#begun = this.isOpen;
    this.typed.clear();
    this.#redraw();
  }

  /** Play goes on meanwhile. A letter that gets played is either on the board now or not in the word. */
  follow() {
    const { room } = this.#session;
    const round = viewOf(this.#session);
    if (round?.number !== this.#wordNumber || !(this.isAllowed || (room.paused && room.phase === "playing"))) {
      this.isOpen = this.#begun = false;
      this.typed.clear();
    }
    this.#wordNumber = round?.number ?? 0;
    this.isOpen ||= this.isAllowed && isLastCall(room);
    for (const [index, letter] of this.typed) {
      if (round?.mask[index] !== "_" || round.used.includes(letter)) this.typed.delete(index);
    }
    this.#tellTyping();
    this.#sendAtTheBuzzer();
  }

  /** @param {string} letter A key that has not been played. */
  type(letter) {
    if (this.cursor < 0) return;
    this.typed.set(this.cursor, letter);
    this.#begun = true;
    announce(this.isComplete ? t("solve.ready", { cells: spellOut(this.#cells()) }) : letter);
    this.#redraw();
  }

  erase() {
    this.typed.delete(Math.max(...this.typed.keys()));
    announce(spellOut(this.#cells()));
    this.#redraw();
  }

  async send() {
    if (!this.isComplete || this.#sending) return;
    this.#sending = true;
    const word = this.#cells().join("");
    if ((await attempt(this.#session.send({ type: "solve", word }))) && this.isOpen) this.toggle();
    this.#sending = false;
  }

  #tellTyping() {
    if (this.#begun === this.#toldTyping) return;
    this.#toldTyping = this.#begun;
    // The server forgets by itself that we were typing once we may not solve. A refusal harms nobody.
    if (this.isAllowed && inForce(this.#session.room.settings, "buzz"))
      this.#session.send({ type: "typing", on: this.#begun }).catch(() => {});
  }

  /** A wrong answer is free in the last call, so full tiles are sent rather than lost to the clock. */
  #sendAtTheBuzzer() {
    clearTimeout(this.#buzzer);
    const { room } = this.#session;
    if (!this.isComplete || !isLastCall(room) || !room.round?.deadline) return;
    this.#buzzer = setTimeout(() => this.send(), room.round.deadline - BUZZER_MS - this.#session.now());
  }

  #cells() {
    return viewOf(this.#session)?.mask.map((cell, index) => this.typed.get(index) ?? cell) ?? [];
  }
}
