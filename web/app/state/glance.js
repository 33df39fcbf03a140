/** @import { Refusal } from "../net/api.js" */
/** @import { Room } from "../net/protocol.js" */
import { Session } from "./session.js";

/**
 * Watches a room without taking a seat, and tells of each change until the listener has seen enough.
 * @param {{ room: string, pass?: string }} way A locked room needs a pass.
 * @param {AbortSignal} signal
 * @param {(room: Room) => boolean} seen Returns whether to go on.
 * @param {(session: Session, signal: AbortSignal) => void} [follow] For showing what holds the session up.
 * @returns {Promise<Refusal | undefined>} Settles once it has stopped, with the cause if the room is gone.
 */
export function observe(way, signal, seen, follow) {
  const session = new Session({ type: "join", ...way, watch: true, display: true });
  signal.addEventListener("abort", () => session.close());
  follow?.(session, signal);
  return new Promise((resolve) =>
    session.watch(signal, () => {
      const { status, trouble } = session;
      if (status === "live" ? seen(session.room) : status !== "ended") return;
      session.close();
      resolve(trouble?.code === "room_not_found" ? trouble : undefined);
    }),
  );
}

/**
 * Sees a room once. A locked room is neither found nor gone.
 * @param {string} room
 * @param {AbortSignal} signal
 * @param {object} listener
 * @param {(room: Room) => void} listener.found
 * @param {(cause: Refusal) => void} listener.gone
 * @param {(session: Session, signal: AbortSignal) => void} listener.follow
 */
export async function glance(room, signal, { found, gone, follow }) {
  /** @param {Room} seen */
  function once(seen) {
    found(seen);
    return false;
  }
  const cause = await observe({ room }, signal, once, follow);
  if (cause) gone(cause);
}
