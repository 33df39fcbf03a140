/** @import { Session } from "./session.js" */
/** @import { Line } from "./unsent.js" */
import { Refusal } from "../net/api.js";
import { isLastCall, solverPlace } from "./last-call.js";
import { findUnsent, keepUnsent } from "./unsent.js";

const MOST_WAITING = 20;
const RETRY_MS = 1000;
/** A line that an earlier page left for longer would come out of the blue, so it goes back into the box. */
const STALE_MS = 10 * 60_000;

/**
 * Our chat lines that the server has yet to take. They go one at a time and in order, as fast as
 * the server allows. They wait here and not in the outbox, where they would hold up a guess.
 */
export class ChatQueue {
  /** @type {Line[]} */
  waiting = [];
  /** What is in the box. */
  draft = "";
  /** The lines that are back at the start of the box. */
  #returned = "";
  #session;
  #changed;
  /** @type {Promise<unknown>} */
  #previous = Promise.resolve();

  /**
   * @param {Session} session
   * @param {() => void} changed
   */
  constructor(session, changed) {
    this.#session = session;
    this.#changed = changed;
  }

  /** @param {string} text What the box holds now. */
  write(text) {
    this.draft = text;
    this.#keep();
  }

  /** Takes a line from the box. If it will never be taken, puts it back and rejects with a Refusal. @param {string} text */
  async say(text) {
    if (this.waiting.length >= MOST_WAITING) throw new Refusal({ code: "rate_limited" });
    this.draft = "";
    await this.#enqueue({ text, at: Date.now() });
  }

  /** Carries on with what an earlier page left unsent. @param {number} lastId Our last command that the room applied. */
  restore(lastId) {
    const unsent = findUnsent(this.#session.room.code, this.#session.you);
    if (!unsent) return;
    this.draft = unsent.draft;
    for (const { text, at, id } of unsent.lines) {
      if (id && id <= lastId) continue;
      if (Date.now() - at > STALE_MS) this.#giveBack(text);
      else this.#enqueue({ text, at }).catch(() => {}); // it shows in the box again
    }
    this.#update();
  }

  /** @param {Line} line */
  async #enqueue(line) {
    this.waiting = [...this.waiting, line];
    this.#update();
    const delivery = this.#previous.then(() => this.#deliver(line));
    this.#previous = delivery.catch(() => {});
    try {
      await delivery;
    } catch (error) {
      this.#giveBack(line.text);
      throw error;
    } finally {
      this.waiting = this.waiting.filter((other) => other !== line);
      this.#update();
    }
  }

  /** Puts a line back behind any that came back before it, and ahead of what is being typed. @param {string} text */
  #giveBack(text) {
    if (!this.draft.startsWith(this.#returned)) this.#returned = "";
    const typed = this.draft.slice(this.#returned.length).trimStart();
    this.#returned = this.#returned ? `${this.#returned} ${text}` : text;
    this.draft = typed ? `${this.#returned} ${typed}` : this.#returned;
  }

  #update() {
    this.#keep();
    this.#changed();
  }

  #keep() {
    const { room, you, isPupil } = this.#session;
    if (!isPupil) keepUnsent({ room: room.code, player: you, lines: this.waiting, draft: this.draft });
  }

  /** @param {Line} line */
  async #deliver(line) {
    /** @param {number} [id] */
    const noteId = (id) => {
      line.id = id;
      this.#keep();
    };
    for (;;) {
      try {
        return await this.#session.send({ type: "chat", text: line.text }, noteId);
      } catch (error) {
        noteId(undefined);
        if (!(error instanceof Refusal)) throw error;
        const wait = error.retryAfter || RETRY_MS;
        if (error.reason === "last_call") await this.#release();
        else if (error.code === "rate_limited") await new Promise((resolve) => setTimeout(resolve, wait));
        else throw error;
      }
    }
  }

  /** In the last call the server takes no chat from one who has yet to answer: a refused spoiler would tell the word. */
  get isHeld() {
    const { room, you } = this.#session;
    return isLastCall(room) && !solverPlace(room, you) && !room.round?.barred?.includes(you);
  }

  async #release() {
    const waiting = new AbortController();
    await new Promise((resolve) => this.#session.watch(waiting.signal, () => this.isHeld || resolve(undefined)));
    waiting.abort();
  }
}
