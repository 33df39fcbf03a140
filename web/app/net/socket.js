/** @import { Message } from "./protocol.js" */
import { diagnose, Refusal, root } from "./api.js";

const QUIET_MS = 3000; // this long without a message, and we ping
const PATIENCE_MS = 4000; // this long without an answer, and the socket is dead
const SLOWEST_BYTES_PER_MS = 4; // the slowest uplink that we wait for: a ping queues behind a large command
const OPENING_MS = 12_000; // the server may take 10 s to say that its store is away
const LONGEST_BACKOFF_MS = 5000;
const PING = JSON.stringify({ type: "ping", id: Number.MAX_SAFE_INTEGER });

/** After these closes a client must stay away. @type {Record<number, { code: string, reason?: string }>} */
const FINAL_CLOSES = {
  4001: { code: "replaced" },
  4002: { code: "kicked" },
  4003: { code: "room_not_found", reason: "deleted" },
};

/**
 * @typedef {object} SocketListener
 * @property {() => string | undefined} room The code to name in the URL, by which a proxy may choose the node.
 * @property {() => void} opened
 * @property {(message: Message) => void} received
 * @property {() => void} lost
 * @property {(cause: Refusal) => void} troubled Why it keeps failing.
 * @property {(cause: Refusal) => void} ended
 */

/** A WebSocket that notices when it is dead, and opens again by itself. */
export class Socket {
  #listener;
  /** @type {WebSocket | null} */
  #current = null;
  #life = new AbortController();
  #failures = 0;
  #notBefore = 0;
  #openedAt = 0;
  #hasWorked = false;
  #probing = false;
  /** The last socket brought no welcome. The next one names no room, so that a proxy may try another node. */
  #doubtsNode = false;
  /** The size of the command that awaits its answer. */
  #unansweredBytes = 0;
  /** Only one thing is ever awaited: a retry, an opening, a silence or a pong. */
  #timer = 0;

  /** @param {SocketListener} listener */
  constructor(listener) {
    this.#listener = listener;
    for (const type of ["online", "offline", "focus", "pageshow", "visibilitychange"]) {
      addEventListener(type, () => this.#wake(), { signal: this.#life.signal });
    }
    this.#open();
  }

  /** @param {string} frame */
  send(frame) {
    if (this.#current?.readyState !== WebSocket.OPEN) return;
    this.#current.send(frame);
    this.#unansweredBytes = new Blob([frame]).size;
  }

  /** Marks the socket as useful, so that the next loss is retried at once. */
  markUseful() {
    this.#failures = 0;
    this.#doubtsNode = false;
  }

  /** Changes to a new socket at once. The listener hears of a loss only if that fails. */
  replace() {
    this.#open();
  }

  /** Starts over on a new socket. @param {number} [wait] At least this many milliseconds from now. */
  retry(wait = 0) {
    this.#discard();
    this.#notBefore = Date.now() + wait;
    const ceiling = Math.min(LONGEST_BACKOFF_MS, 200 * 2 ** this.#failures++);
    this.#after(wait + Math.random() * ceiling, () => this.#open());
    this.#listener.lost();
  }

  close() {
    this.#life.abort();
    this.#discard();
  }

  #open() {
    this.#discard();
    const url = new URL("ws", root);
    const room = this.#listener.room();
    if (room && !this.#doubtsNode) url.searchParams.set("room", room);
    const socket = new WebSocket(url.href.replace(/^http/, "ws"));
    this.#current = socket;
    this.#openedAt = Date.now();
    this.#after(QUIET_MS, () => this.#openSlowly());
    socket.onclose = () => this.#failToOpen();
    socket.onopen = () => {
      this.#hasWorked = true;
      this.#doubtsNode = true; // until a welcome arrives
      socket.onclose = ({ code }) => {
        const cause = FINAL_CLOSES[code];
        if (cause) this.#listener.ended(new Refusal(cause));
        else this.retry();
      };
      this.#after(OPENING_MS, () => this.retry());
      this.#listener.opened();
    };
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      // Only its own reply shows that a command has arrived. A pong may answer a ping that was sent before it.
      if ("id" in message && message.type !== "pong") this.#unansweredBytes = 0;
      this.#probing = false;
      this.#after(QUIET_MS, () => this.#probe());
      this.#listener.received(message);
    };
  }

  /** A firewall may drop the request without a word. The player is told now, and the socket gets the rest of its time. */
  #openSlowly() {
    this.#after(OPENING_MS - QUIET_MS, () => {
      this.#doubtsNode = true;
      this.#failToOpen();
    });
    this.#diagnose();
  }

  #failToOpen() {
    this.retry();
    if (this.#failures > 1) this.#diagnose(); // one failure may be a restart
  }

  /** Asks the server why the socket does not open, since browsers hide the cause. */
  async #diagnose() {
    const cause = await diagnose();
    // When the server finds nothing wrong, it blames the proxy. That is untrue if a socket has worked before.
    if (this.#hasWorked && cause.code === "upgrade") return;
    if (this.#current?.readyState !== WebSocket.OPEN && !this.#life.signal.aborted) this.#listener.troubled(cause);
  }

  #probe() {
    if (this.#probing) return;
    this.#probing = true;
    this.#current?.send(PING);
    this.#after(PATIENCE_MS + this.#unansweredBytes / SLOWEST_BYTES_PER_MS, () => this.retry());
  }

  #wake() {
    if (document.hidden || Date.now() < this.#notBefore) return;
    if (this.#current?.readyState === WebSocket.OPEN) this.#probe();
    // These events also fire just after the page starts, so a socket that is still opening is left alone.
    else if (!this.#current || Date.now() - this.#openedAt > QUIET_MS) this.#open();
  }

  #discard() {
    clearTimeout(this.#timer);
    this.#probing = false;
    this.#unansweredBytes = 0;
    if (!this.#current) return;
    Object.assign(this.#current, { onopen: null, onmessage: null, onclose: null }).close();
    this.#current = null;
  }

  /**
   * @param {number} delay
   * @param {() => void} action
   */
  #after(delay, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, delay);
  }
}
