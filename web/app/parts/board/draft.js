/** @import { Session } from "../../state/session.js" */
import { t } from "../../i18n/i18n.js";
import { spellOut } from "../../i18n/narration.js";
import { viewOf } from "../../modes/modes.js";
import { isLastCall } from "../../state/last-call.js";
import { may } from "../../state/roles.js";
import { inForce } from "../../state/settings.js";
import { announce, attempt } from "../../ui/notices.js";
import { readWholeWord } from "./whole-word.js";

/** How long before the end of the last call an answer must leave to arrive in time. */
const BUZZER_MS = 800;

/** @type {WeakMap<Session, Draft>} */
const drafts = new WeakMap();

/**
 * The whole word, as it is being typed into the board's empty tiles. A tile takes only
 * a letter that has not been played, so a word that cannot fit cannot be sent.
 */
export class Draft {
  isOpen = false;
  /** The letters by the index of their tile. @type {Map<number, string>} */
  typed = new Map();

  #session;
  #redraw = () => {};
  /** The keys pressed so far, for as long as they can be read as the word from its start. @type {string[] | null} */
  #strokes = [];
  #wordNumber = 0;
  /** Whether the player opened it or typed in it. The last call opens it for everyone. */
  #begun = false;
  #toldTyping = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #buzzer;
  #sending = false;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  /**
   * A session has one draft, which outlasts its board: a change of language builds that anew.
   * @param {Session} session
   * @param {() => void} redraw
   */
  static of(session, redraw) {
    const draft = drafts.get(session) ?? new Draft(session);
    drafts.set(session, draft);
    draft.#redraw = redraw;
    return draft;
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
    this.#clear();
    this.#redraw();
  }

  /** Play goes on meanwhile. A letter that gets played is either on the board now or not in the word. */
  follow() {
    const { room } = this.#session;
    const round = viewOf(this.#session);
    if (round?.number !== this.#wordNumber || !(this.isAllowed || (room.paused && room.phase === "playing"))) {
      this.isOpen = this.#begun = false;
      this.#clear();
    }
    this.#wordNumber = round?.number ?? 0;
    this.isOpen ||= this.isAllowed && isLastCall(room);
    for (const [index, letter] of this.typed) {
      if (round?.mask[index] !== "_" || round.used.includes(letter)) this.typed.delete(index);
    }
    if (this.#strokes?.length && !this.#read(this.#strokes)) this.#strokes = null;
    this.#tellTyping();
    this.#sendAtTheBuzzer();
  }

  /** @param {string} letter A key. */
  type(letter) {
    const strokes = this.#strokes && [...this.#strokes, letter];
    const whole = strokes && this.#read(strokes);
    const used = viewOf(this.#session)?.used ?? [];
    if (whole) {
      this.#strokes = strokes;
      this.typed = whole;
    } else if (used.includes(letter) || this.cursor < 0) {
      return;
    } else {
      // These are only the missing letters, so each that has not been played takes a tile.
      if (strokes) this.#clear();
      this.#strokes = null;
      for (const key of strokes ?? [letter])
        if (!used.includes(key) && this.cursor >= 0) this.typed.set(this.cursor, key);
    }
    this.#begun = true;
    announce(this.isComplete ? t("solve.ready", { cells: spellOut(this.#cells()) }) : letter);
    this.#redraw();
  }

  erase() {
    const last = Math.max(...this.typed.keys());
    while (this.#strokes?.length && this.typed.has(last)) {
      this.#strokes.pop();
      this.typed = this.#read(this.#strokes) ?? this.typed;
    }
    this.typed.delete(last);
    if (this.typed.size === 0) this.#clear();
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

  #clear() {
    this.typed.clear();
    this.#strokes = [];
  }

  /** @param {string[]} strokes */
  #read(strokes) {
    const { keyboard, settings } = this.#session.room;
    const round = viewOf(this.#session);
    return round ? readWholeWord(strokes, round, keyboard.flat(), settings.language) : undefined;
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
