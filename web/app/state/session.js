/** @import { Board, Command, Failure, Message, Room, RoomEvent, Snapshot, Update, Welcome } from "../net/protocol.js" */
import { Refusal } from "../net/api.js";
import { merged } from "../net/merge.js";
import { Outbox } from "../net/outbox.js";
import { Socket } from "../net/socket.js";
import { attemptsAt } from "./attempts.js";
import { Audience, keepPass } from "./audience.js";
import { ChatQueue } from "./chat.js";
import { keepDisplayPass } from "./display-passes.js";
import { Feed } from "./feed.js";
import { mayWait, nameLapse, tiedToNow } from "./lapsing.js";
import { purposeOf } from "./purpose.js";
import { findSeat, isHeldByAnotherTab, keepSeat } from "./seats.js";

const ENTRY_ID = Number.MAX_SAFE_INTEGER - 1; // never one of the outbox's
/** The messages that the server sends only to those who ask. */
const WANTED = { tallies: true, outages: true };
const MOST_UNDRAWN_EVENTS = 100;

/** One stay in one room, as a player or a watcher, across any number of sockets. */
export class Session {
  /** @type {"connecting" | "live" | "reconnecting" | "ended"} */
  status = "connecting";
  /** Why the session is held up, or why it ended. @type {Refusal | null} */
  trouble = null;
  /** Set by the first welcome; no screen sees the session before that. */
  room = /** @type {Room} */ ({});
  /** Our player's id; empty for a watcher. */
  you = "";
  /** What only we may see. Null until the server has sent this round's. @type {Board | null} */
  board = null;
  audience = new Audience();
  /** A big screen watches, but has no vote. */
  isDisplay = false;
  feed = new Feed();
  chat = new ChatQueue(this, () => this.#notify());
  /** The players whose chat we hide. @type {Set<string>} */
  muted = new Set();

  #entry;
  /** What to send next, should the room not know the entry's key. */
  #otherAttempts;
  /** Whether the seat's token follows from a secret. */
  #bySecret = false;
  /** Whether the router has stored the seat. Until then the history entry may still be the home page's. */
  #remembered = false;
  #clockOffset = 0;
  /** Events may overtake an answer, so a board from before this seq belongs to another round. */
  #boardSince = 0;
  /** The trouble that lasts until the server says that its store is back. @type {Refusal | null} */
  #outage = null;
  #outbox = new Outbox();
  /** @type {Set<(event?: RoomEvent) => void>} */
  #listeners = new Set();
  #socket;

  /**
   * @param {Command} entry Without a token, it goes by the player's secret. A resume with a token should carry a
   *   name too, for when its seat is gone.
   * @param {{ isDisplay?: boolean, prepare?: (message: Message, room: Room) => void }} [options] `prepare` sees each
   *   message first.
   */
  constructor(entry, { isDisplay = false, prepare } = {}) {
    [this.#entry, ...this.#otherAttempts] = attemptsAt(entry);
    this.isDisplay = isDisplay;
    this.#socket = new Socket({
      // An audience spreads over all nodes, but a big screen belongs with the players.
      room: () => (entry.watch && !isDisplay ? undefined : this.#entry.room?.toString()),
      opened: () => this.#enter(),
      received: (message) => {
        prepare?.(message, this.room);
        this.#receive(message);
      },
      lost: () => this.#lose(),
      troubled: (cause) => this.#report(cause),
      ended: (cause) => this.#end(cause),
    });
  }

  /**
   * Calls the listener now and after every change, with the event if there was one.
   * @param {AbortSignal} signal
   * @param {(event?: RoomEvent) => void} listener
   */
  watch(signal, listener) {
    this.#listen(signal, listener);
    listener();
  }

  /**
   * Like `watch`, for drawing: it is called now, and then at most once a frame, with the events since the last call.
   * A hidden tab has no frames, so whatever must happen there belongs in `watch`.
   * @param {AbortSignal} signal
   * @param {(events: RoomEvent[]) => void} draw
   */
  onFrame(signal, draw) {
    /** @type {RoomEvent[]} */
    let events = [];
    let asked = false;
    this.#listen(signal, (event) => {
      if (event) events = [...events.slice(1 - MOST_UNDRAWN_EVENTS), event];
      if (asked) return;
      asked = true;
      requestAnimationFrame(() => {
        asked = false;
        if (!signal.aborted) draw(events.splice(0));
      });
    });
    draw([]);
  }

  /**
   * Resolves to a query's result, or rejects with a Refusal.
   * @param {Command} wanted
   * @param {(id: number) => void} [sent] Told the command's id when it first leaves.
   */
  async send(wanted, sent) {
    if ((this.status !== "live" || this.isInOutage) && !mayWait(wanted)) throw new Refusal({ code: "not_sent" });
    const command = tiedToNow(wanted, this.room, this.you);
    const result = await this.#outbox
      .send(command, sent)
      .catch((refusal) => Promise.reject(nameLapse(refusal, command)));
    if (command.type === "vote" && !this.you) {
      this.audience.voted(/** @type {{ letter?: string, turnNumber?: number }} */ (command));
      this.#notify();
    }
    return result;
  }

  /** A pupil's seat belongs to no device, so this browser keeps no note of it, and never takes it again unasked. */
  get isPupil() {
    return Boolean(this.room.lists && this.you && this.you !== this.room.owner);
  }

  /** The server cannot reach its store, so the game stands still for everyone. */
  get isInOutage() {
    return this.trouble?.code === "unavailable";
  }

  /** The time on the server's clock. */
  now() {
    return Date.now() + this.#clockOffset;
  }

  /** @param {string} player */
  toggleMute(player) {
    if (!this.muted.delete(player)) this.muted.add(player);
    this.rememberSeat();
    this.#notify();
  }

  rememberSeat() {
    if (this.isPupil) return;
    this.#remembered = true;
    const { name, token } = this.#entry;
    const { code, quick, settings, owner } = this.room;
    const { title, daily } = settings;
    const about = { quick, title, daily, purpose: purposeOf(settings), hosting: owner === this.you };
    const seat = { room: code, name: `${name}`, token: `${token}`, bySecret: this.#bySecret, muted: [...this.muted] };
    if (this.you) keepSeat({ ...seat, ...about });
  }

  close() {
    this.#socket.close();
    this.#outbox.disconnect();
  }

  /**
   * @param {AbortSignal} signal
   * @param {(event?: RoomEvent) => void} listener
   */
  #listen(signal, listener) {
    this.#listeners.add(listener);
    signal.addEventListener("abort", () => this.#listeners.delete(listener));
  }

  #enter() {
    // If another tab took the seat while this one was offline, this one does not take it back by itself.
    if (this.you && !this.isPupil && isHeldByAnotherTab(this.room.code)) this.#end(new Refusal({ code: "replaced" }));
    else this.#socket.send(JSON.stringify({ ...this.#entry, ...WANTED, regroup: !this.#entry.room, id: ENTRY_ID }));
  }

  /** @param {Message} message */
  #receive(message) {
    if ("now" in message && message.now) this.#clockOffset = message.now - Date.now();
    switch (message.type) {
      case "welcome":
        return this.#welcome(message);
      case "sync":
        return this.#replaceRoom(message);
      case "event":
        return this.#update(message);
      case "tally":
        this.audience.hear(message);
        this.room = { ...this.room, watchers: message.watchers };
        return this.#notify();
      case "ok":
        if (message.board && message.seq >= this.#boardSince) this.board = message.board;
        this.#outbox.answer(message);
        if (message.board) this.#notify();
        return this.#report(null);
      case "outage":
        this.#outage = message.on ? new Refusal({ code: "unavailable" }) : null;
        return this.#report(null);
      case "regroup":
        this.#outbox.disconnect();
        return this.#socket.replace();
      case "error":
        return this.#handleFailure(message);
    }
  }

  /** @param {Welcome} welcome */
  #welcome(welcome) {
    const { room, you = "", token, pass } = welcome;
    const known = findSeat(room.code);
    this.#bySecret ||= Boolean(this.#entry.secret || (known?.bySecret && known.token === token));
    this.#otherAttempts = [];
    this.#entry = you ? { type: "resume", room: room.code, token, name: this.#entry.name } : { ...this.#entry, pass };
    if (pass) history.replaceState({ pass }, ""); // so that a reload, too, gets back through a lock
    if (pass && !this.#entry.display) keepPass(pass);
    if (pass && this.isDisplay) keepDisplayPass(room.code, pass);
    const arriving = this.status === "connecting";
    if (arriving) this.muted = new Set(known?.muted);
    this.you = you;
    this.status = "live";
    this.trouble = this.#outage = null;
    this.#socket.markUseful();
    this.#outbox.connect((frame) => this.#socket.send(frame), welcome.lastId);
    this.#replaceRoom(welcome);
    if (arriving) this.chat.restore(welcome.lastId);
  }

  /** @param {Snapshot} snapshot */
  #replaceRoom(snapshot) {
    this.room = snapshot.room;
    this.board = snapshot.board ?? null;
    this.#boardSince = snapshot.seq;
    this.audience.restart(snapshot);
    this.feed.catchUp(snapshot);
    this.#followName();
    this.#notify();
  }

  /** @param {Update} update */
  #update(update) {
    const before = this.room;
    const { round, phase } = before;
    const room = merged({ ...before, ...update.patch }, update.merge ?? {});
    room.watchers = this.audience.watchers ?? room.watchers;
    this.room = room;
    const newRound = room.round?.number !== round?.number;
    if (newRound) {
      this.board = null;
      this.#boardSince = update.seq;
    }
    // Events are the same for everyone, so when a round begins or ends we must ask for our own board.
    // Should that be refused, our next move brings the board too.
    if ((newRound || room.phase !== phase) && room.progress?.[this.you]) this.send({ type: "board" }).catch(() => {});
    this.#followName();
    if (this.#remembered && (update.patch.settings || room.owner !== before.owner)) this.rememberSeat();
    for (const line of this.feed.add(update, before, room)) this.#notify(line);
  }

  /** Should we lose the seat, we come back under the name that it had last. */
  #followName() {
    const { players, members = [] } = this.room;
    const name = [...players, ...members].find((player) => player.id === this.you)?.name;
    if (!name || name === this.#entry.name) return;
    this.#entry = { ...this.#entry, name };
    if (this.#remembered) this.rememberSeat();
  }

  /** @param {Failure} failure */
  #handleFailure(failure) {
    const refusal = new Refusal(failure);
    const resuming = this.#entry.type === "resume" || this.status !== "connecting";
    const unknownKey = failure.code === "bad_token" && !failure.reason;
    if (failure.id !== ENTRY_ID && failure.id !== 0) {
      this.#outbox.answer(failure);
      this.#report(failure.code === "unavailable" ? refusal : null);
    } else if (failure.code === "unavailable" || (failure.code === "rate_limited" && resuming)) {
      this.#socket.retry(refusal.retryAfter);
      this.#report(refusal);
    } else if (unknownKey && this.#otherAttempts.length > 0) {
      [this.#entry, ...this.#otherAttempts] = this.#otherAttempts;
      this.#enter();
    } else if (unknownKey && this.#entry.type === "resume" && this.#entry.name && !this.isPupil) {
      // The seat went to a newcomer while we were away, so we take a new one.
      this.#entry = { ...this.#entry, type: "join" };
      this.#enter();
    } else {
      this.#end(refusal);
    }
  }

  #lose() {
    this.#outbox.disconnect();
    if (this.status !== "live") return;
    this.status = "reconnecting";
    this.#notify();
  }

  /** @param {Refusal | null} latest */
  #report(latest) {
    const trouble = latest ?? this.#outage;
    if (trouble === this.trouble) return;
    this.trouble = trouble;
    this.#notify();
  }

  /** @param {Refusal} cause */
  #end(cause) {
    this.close();
    this.status = "ended";
    this.#report(cause);
  }

  /** @param {RoomEvent} [event] */
  #notify(event) {
    for (const listener of [...this.#listeners]) {
      if (this.#listeners.has(listener)) listener(event);
    }
  }
}
