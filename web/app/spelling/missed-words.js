/** @import { ReportedPlayer } from "../net/protocol.js" */
/** @import { Session } from "../state/session.js" */
import { isTeacher } from "../state/roles.js";
import { hasNote, takeNote } from "./notes.js";

/** The server keeps only first attempts, so on another day a missed word comes back once more. */
const STAYS_MENDED_MS = 12 * 60 * 60_000;

/** The words of one list that a pupil has yet to spell right, the one that has waited longest first. */
export class MissedWords {
  /** `at` is the pause between two words in which it was last tried. @type {{ word: string, clue?: string, at?: string }[]} */
  #words = [];
  #list = "";
  #session;
  #changed;

  /**
   * @param {Session} session
   * @param {() => void} changed Called when the server has told of earlier misses.
   */
  constructor(session, changed) {
    this.#session = session;
    this.#changed = changed;
  }

  /** Starts afresh when another list is played. @param {string} list */
  follow(list) {
    const { room, you } = this.#session;
    if (list === this.#list || !room.round) return;
    this.#list = list;
    this.#words = [];
    // Without an answer, only the misses from now on come back.
    if (you && room.settings.spell && !isTeacher(this.#session)) this.#recall(list).catch(() => {});
  }

  /**
   * @param {{ word: string, clue?: string }} entry
   * @param {string} at
   */
  add({ word, clue }, at) {
    this.#words = [...this.#without(word), { word, clue, at }];
    takeNote(this.#noteOf(word), 0);
  }

  /** @param {string} word */
  mend(word) {
    this.#words = this.#without(word);
    takeNote(this.#noteOf(word), STAYS_MENDED_MS);
  }

  /** @param {string} [notAt] Passes over the words that were tried in this pause. */
  next(notAt) {
    return this.#words.find(({ at }) => !notAt || at !== notAt);
  }

  /** @param {string} word */
  #without(word) {
    return this.#words.filter((other) => other.word !== word);
  }

  /** @param {string} word */
  #noteOf(word) {
    return `${this.#list} ${word}`;
  }

  /** @param {string} list */
  async #recall(list) {
    const { players } = /** @type {{ players: ReportedPlayer[] }} */ (await this.#session.send({ type: "report" }));
    if (list !== this.#list) return;
    const played = players.find(({ id }) => id === this.#session.you)?.words ?? [];
    const missed = played.filter(({ outcome, right }) => !right && (outcome === "won" || outcome === "lost"));
    const isNews = (/** @type {string} */ word) =>
      !hasNote(this.#noteOf(word)) && this.#words.every((known) => known.word !== word);
    this.#words.unshift(...[...new Set(missed.map(({ word }) => word))].filter(isNews).map((word) => ({ word })));
    this.#changed();
  }
}
