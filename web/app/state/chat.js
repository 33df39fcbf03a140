/** @import { Session } from "./session.js" */
import { Refusal } from "../net/api.js";
import { isLastCall, solverPlace } from "./last-call.js";

const MOST_WAITING = 20;
const RETRY_MS = 1000;

/**
 * Our chat lines that the server has yet to take. They go one at a time and in order, as fast as
 * the server allows. They wait here and not in the outbox, where they would hold up a guess.
 */
export class ChatQueue {
  /** @type {{ text: string }[]} */
  waiting = [];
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

  /** Rejects with a Refusal if the line will never be taken. @param {string} text */
  async say(text) {
    if (this.waiting.length >= MOST_WAITING) throw new Refusal({ code: "rate_limited" });
    const line = { text };
    this.waiting = [...this.waiting, line];
    this.#changed();
    const delivery = this.#previous.then(() => this.#deliver(text));
    this.#previous = delivery.catch(() => {});
    try {
      await delivery;
    } finally {
      this.waiting = this.waiting.filter((other) => other !== line);
      this.#changed();
    }
  }

  /** @param {string} text */
  async #deliver(text) {
    for (;;) {
      try {
        return await this.#session.send({ type: "chat", text });
      } catch (error) {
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
