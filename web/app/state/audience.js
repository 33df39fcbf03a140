/** @import { Room, Snapshot, Tally } from "../net/protocol.js" */
import { load, save } from "./storage.js";

/** Whether the round is waiting for the seat that the watchers share. @param {Room} room */
export const isCrowdsTurn = ({ players, round }) => players.some(({ id, crowd }) => crowd && id === round?.turn);

/** The pass that this browser last watched with. Opening the link again with it brings no second vote. */
export const lastPass = () => load("pass", "");

/** @param {string} pass */
export const keepPass = (pass) => save("pass", pass);

/** How the audience is voting. None of it is in the room, so it is kept by the turn that it is for. */
export class Audience {
  /** The latest tally's count, which is fresher than the one that events carry. @type {number | undefined} */
  watchers;
  /** @type {Pick<Tally, "counts" | "refused" | "turnNumber">} */
  #tally = { counts: {} };
  /** @type {{ letter?: string, turnNumber?: number }} */
  #vote = {};

  /** @param {Snapshot} snapshot */
  restart({ room, counts = {}, refused, vote }) {
    this.watchers = undefined;
    const turnNumber = room.round?.turnNumber;
    this.#tally = { counts, refused, turnNumber };
    if (vote) this.#vote = { letter: vote, turnNumber };
  }

  /** @param {Tally} tally */
  hear(tally) {
    this.watchers = tally.watchers;
    this.#tally = tally;
  }

  /** Records a vote of ours that the server has counted. @param {{ letter?: string, turnNumber?: number }} vote */
  voted(vote) {
    this.#vote = vote;
  }

  /** This turn's votes by letter. @param {Room} room */
  counts({ round }) {
    return this.#tally.turnNumber === round?.turnNumber ? this.#tally.counts : {};
  }

  /** How many of this turn's voters were over their network's share. @param {Room} room */
  refused({ round }) {
    return (this.#tally.turnNumber === round?.turnNumber && this.#tally.refused) || 0;
  }

  /** @param {Room} room */
  ownVote({ round }) {
    return this.#vote.turnNumber === round?.turnNumber ? this.#vote.letter : undefined;
  }
}
