/** @import { Refusal } from "../net/api.js" */
/** @import { Room } from "../net/protocol.js" */
import { Session } from "./session.js";

/**
 * Watches a room without taking a seat, and tells of each change until the listener has seen enough.
 * @param {{ room: string, pass?: string }} way A locked room needs a pass.
 * @param {AbortSignal} signal
 * @param {(room: Room) => boolean} seen Returns whether to go on.
 * @returns {Promise<Refusal | undefined>} Settles once it has stopped, with the cause if the room is gone.
 */
export function observe(way, signal, seen) {
  const session = new Session({ type: "join", ...way, watch: true, display: true });
  signal.addEventListener("abort", () => session.close());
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
 * Sees a room once. A locked room calls neither function.
 * @param {string} room
 * @param {AbortSignal} signal
 * @param {(room: Room) => void} found
 * @param {(cause: Refusal) => void} gone
 */
export async function glance(room, signal, found, gone) {
  const cause = await observe({ room }, signal, (seen) => {
    found(seen);
    return false;
  });
  if (cause) gone(cause);
}
