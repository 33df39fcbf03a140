/** @import { Session } from "../../state/session.js" */
import { t } from "../../i18n/i18n.js";
import { spellOut } from "../../i18n/narration.js";
import { viewOf } from "../../modes/modes.js";
import { may } from "../../state/roles.js";
import { announce, attempt } from "../../ui/notices.js";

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

  toggle() {
    this.isOpen = !this.isOpen;
    this.typed.clear();
    this.#wordNumber = viewOf(this.#session)?.number ?? 0;
    this.#redraw();
  }

  /** Play goes on meanwhile. A letter that gets played is either on the board now or not in the word. */
  follow() {
    const round = viewOf(this.#session);
    if (!this.isAllowed || round?.number !== this.#wordNumber) this.isOpen = false;
    for (const [index, letter] of this.typed) {
      if (!this.isOpen || round?.mask[index] !== "_" || round.used.includes(letter)) this.typed.delete(index);
    }
  }

  /** @param {string} letter A key that has not been played. */
  type(letter) {
    if (this.cursor < 0) return;
    this.typed.set(this.cursor, letter);
    announce(this.isComplete ? t("solve.ready", { cells: spellOut(this.#cells()) }) : letter);
    this.#redraw();
  }

  erase() {
    this.typed.delete(Math.max(...this.typed.keys()));
    announce(spellOut(this.#cells()));
    this.#redraw();
  }

  async send() {
    if (!this.isComplete) return;
    const word = this.#cells().join("");
    if ((await attempt(this.#session.send({ type: "solve", word }))) && this.isOpen) this.toggle();
  }

  #cells() {
    return viewOf(this.#session)?.mask.map((cell, index) => this.typed.get(index) ?? cell) ?? [];
  }
}
