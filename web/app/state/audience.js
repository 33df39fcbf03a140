/** @import { Room, Snapshot, Tally } from "../net/protocol.js" */

/** Whether the round is waiting for the seat that the watchers share. @param {Room} room */
export const isCrowdsTurn = ({ players, round }) => players.some(({ id, crowd }) => crowd && id === round?.turn);

/** How the audience is voting. None of it is in the room, so it is kept by the turn that it is for. */
export class Audience {
  /** The latest tally's count, which is fresher than the one that rides on events. @type {number | undefined} */
  watchers;
  /** @type {Pick<Tally, "counts" | "turnNumber">} */
  #tally = { counts: {} };
  /** @type {{ letter?: string, turnNumber?: number }} */
  #vote = {};

  /** @param {Snapshot} snapshot */
  restart({ room, counts = {} }) {
    this.watchers = undefined;
    this.#tally = { counts, turnNumber: room.round?.turnNumber };
  }

  /** @param {Tally} tally */
  hear(tally) {
    this.watchers = tally.watchers;
    this.#tally = tally;
  }

  /** Notes a vote of ours that the server has counted. @param {{ letter?: string, turnNumber?: number }} vote */
  voted(vote) {
    this.#vote = vote;
  }

  /** This turn's votes by letter. @param {Room} room */
  counts({ round }) {
    return this.#tally.turnNumber === round?.turnNumber ? this.#tally.counts : {};
  }

  /** @param {Room} room */
  ownVote({ round }) {
    return this.#vote.turnNumber === round?.turnNumber ? this.#vote.letter : undefined;
  }
}
