/** @import { ClassList, Command, Room, Work } from "../net/protocol.js" */
/** @import { Session } from "../state/session.js" */
import { Feed } from "../state/feed.js";

/**
 * The class as a challenge on one list would show it.
 * @param {Session} session
 * @param {ClassList} list
 * @param {Work} work
 * @returns {Room}
 */
function asChallenge({ room, you }, { number, language, chances, spell }, { moves, keyboard, of }) {
  const unshared = { mask: [], used: [], wrong: [], turn: "", deadline: 0, moves: {} };
  return {
    ...room,
    phase: "playing",
    paused: false,
    settings: { ...room.settings, mode: "challenge", language, spell, otherForms: false },
    players: [],
    keyboard: keyboard ?? room.keyboard,
    match: { played: 0, over: false },
    round: { ...unshared, number, mode: "challenge", chances, fullChances: chances, words: of },
    progress: { [you]: { moves } },
  };
}

/**
 * Homework is played beside the room's round, which may be a lesson's. This stands in for the session,
 * so that the board's parts see a challenge with nobody else in it, and their moves name the list.
 * @param {Session} session
 * @param {ClassList} list
 * @param {Work} opened
 * @returns {Session}
 */
export function homeworkSession(session, list, opened) {
  // The session drops its board whenever a lesson begins a round, and a lesson changes the room's keys.
  const { keyboard } = session.room;
  let latest = opened;
  function work() {
    latest = session.board?.work ?? latest;
    return latest;
  }
  const own = {
    get room() {
      return asChallenge(session, list, { keyboard, ...work() });
    },
    get board() {
      return work();
    },
    feed: new Feed(),
    send: (/** @type {Command} */ command) =>
      session.send({ ...command, list: list.number, round: undefined, turnNumber: undefined }),
    /** @type {Session["watch"]} */
    watch: (signal, listener) => session.watch(signal, (event) => event || listener()),
    /** @type {Session["onFrame"]} */
    onFrame: (signal, draw) => session.onFrame(signal, () => draw([])),
  };
  return new Proxy(session, {
    get(_, name) {
      const value = Reflect.get(name in own ? own : session, name);
      return typeof value === "function" ? value.bind(session) : value;
    },
  });
}
