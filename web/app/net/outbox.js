/** @import { Command, Failure, Ok } from "./protocol.js" */
import { Refusal } from "./api.js";

const MAX_MESSAGE_BYTES = 256 * 1024;
const RESEND_MS = 1000;

/** Whether the server would read this command, whatever its id. @param {Command} command */
export const fitsInMessage = (command) =>
  new Blob([JSON.stringify({ ...command, id: Number.MAX_SAFE_INTEGER })]).size <= MAX_MESSAGE_BYTES;

/**
 * @typedef {object} Pending
 * @property {Command} command
 * @property {number} id 0 until it is first sent.
 * @property {number} copies How often it has been sent.
 * @property {(id: number) => void} [sent]
 * @property {(result: unknown) => void} resolve
 * @property {(cause: Refusal) => void} reject
 */

/**
 * Makes each command count exactly once: one is unanswered at a time, and it
 * keeps its id however often it is sent.
 */
export class Outbox {
  /** @type {Pending[]} */
  #queue = [];
  #lastId = 0;
  #resendTimer = 0;
  /** @type {((frame: string) => void) | null} */
  #transmit = null;

  /**
   * Resolves to a query's result, or rejects with a Refusal.
   * @param {Command} command
   * @param {(id: number) => void} [sent] Told the command's id when it first leaves.
   */
  send(command, sent) {
    return new Promise((resolve, reject) => {
      if (!fitsInMessage(command)) throw new Refusal({ code: "too_big" });
      this.#queue.push({ command, id: 0, copies: 0, sent, resolve, reject });
      if (this.#queue.length === 1) this.#sendFirst();
    });
  }

  /**
   * @param {(frame: string) => void} transmit
   * @param {number} lastId The highest id that the room has applied for this seat.
   */
  connect(transmit, lastId) {
    this.#transmit = transmit;
    this.#lastId = Math.max(this.#lastId, lastId);
    this.#sendFirst();
  }

  disconnect() {
    this.#transmit = null;
  }

  /** @param {Ok | Failure} reply */
  answer(reply) {
    const first = this.#queue[0];
    if (first?.id !== reply.id) return;
    // A resend that is refused as too fast leaves open whether the first copy counted, so it is sent again.
    // A lack of space is found only after reading it, and may last for hours.
    const unknown = first.copies > 1 ? ["unavailable", "rate_limited"] : ["unavailable"];
    if (reply.type === "error" && unknown.includes(reply.code) && reply.reason !== "too_much_stored") {
      this.#resendTimer = setTimeout(() => this.#sendFirst(), reply.retryAfter ?? RESEND_MS);
      return;
    }
    this.#queue.shift();
    if (reply.type === "ok") first.resolve(reply.result);
    else first.reject(new Refusal(reply));
    this.#sendFirst();
  }

  #sendFirst() {
    clearTimeout(this.#resendTimer);
    const first = this.#queue[0];
    if (!first || !this.#transmit) return;
    first.id ||= ++this.#lastId;
    if (first.copies++ === 0) first.sent?.(first.id);
    this.#transmit(JSON.stringify({ ...first.command, id: first.id }));
  }
}
