/** @import { Room, RoomEvent, Snapshot } from "../net/protocol.js" */

/** Of chat, and of all else: a busy round must not push the conversation out. */
const KEPT_LINES = 100;

/** @param {RoomEvent} line */
const isChat = (line) => line.kind === "chat";

/**
 * An event as lines of the feed. Some news is only in the difference that it made to the room,
 * so the page adds kinds of its own.
 * @param {RoomEvent} event
 * @param {Room} before
 * @param {Room} after
 * @returns {RoomEvent[]}
 */
function linesOf(event, before, after) {
  const oldName = before.players.find(({ id }) => id === event.player)?.name;
  if (event.kind === "renamed" && oldName) return [{ ...event, kind: "renamedFrom", text: oldName }];
  if (event.kind === "readmitted" && after.locked) return [{ ...event, kind: "readmittedLocked" }];
  const justTold = before.round?.wrongAnswers ? [] : (after.round?.wrongAnswers ?? []);
  const lines = [event, ...justTold.map((answer) => ({ kind: "wrongAnswer", ...answer }))];
  const heir = after.host !== before.host && after.players.find(({ id }) => id === after.host);
  return heir && event.kind !== "hostChanged"
    ? [...lines, { kind: "hostChanged", player: heir.id, name: heir.name }]
    : lines;
}

/** What has happened in a room since we came, across any number of sockets. */
export class Feed {
  /** @type {RoomEvent[]} */
  lines = [];
  #seq = 0;
  /** The event numbered #seq, as the server sent it. @type {RoomEvent | undefined} */
  #latest;

  /**
   * @param {{ seq: number, event: RoomEvent }} update
   * @param {Room} before
   * @param {Room} after
   * @returns {RoomEvent[]} The lines that it added.
   */
  add({ seq, event }, before, after) {
    const lines = linesOf(event, before, after);
    this.#append(lines);
    this.#seq = seq;
    this.#latest = event;
    return lines;
  }

  /** Adds what was missed, and marks the place if the server no longer has it all. @param {Snapshot} snapshot */
  catchUp({ seq, recent, earlierChat = [] }) {
    /** @param {number} since */
    const chatAfter = (since) =>
      earlierChat.filter((said) => said.seq > since).map((said) => ({ kind: "chat", ...said }));
    const known = recent.length - (seq - this.#seq);
    // A store that lost writes tells another history under the same numbers.
    const rewound = seq < this.#seq || (known > 0 && !sameEvent(recent[known - 1], this.#latest));
    if (this.lines.length === 0 || rewound) this.lines = [...chatAfter(0), ...recent];
    else this.#append(known < 0 ? [{ kind: "gap" }, ...chatAfter(this.#seq), ...recent] : recent.slice(known));
    this.#seq = seq;
    this.#latest = recent.at(-1);
  }

  /** @param {RoomEvent[]} added */
  #append(added) {
    const lines = [...this.lines, ...added];
    const kept = new Set([
      ...lines.filter(isChat).slice(-KEPT_LINES),
      ...lines.filter((line) => !isChat(line)).slice(-KEPT_LINES),
    ]);
    this.lines = lines.filter((line) => kept.has(line));
  }
}

/**
 * @param {RoomEvent} one
 * @param {RoomEvent | undefined} other
 */
const sameEvent = (one, other) => JSON.stringify(one) === JSON.stringify(other);
