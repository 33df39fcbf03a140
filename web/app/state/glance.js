/** @import { Refusal } from "../net/api.js" */
/** @import { Room } from "../net/protocol.js" */
import { Session } from "./session.js";

/**
 * Watches a room for a moment, to see it without taking a seat. A locked room calls neither function.
 * @param {string} code
 * @param {AbortSignal} signal
 * @param {(room: Room) => void} found
 * @param {(cause: Refusal) => void} gone
 */
export function glance(code, signal, found, gone) {
  const session = new Session({ type: "join", room: code, watch: true, display: true });
  signal.addEventListener("abort", () => session.close());
  session.watch(signal, () => {
    if (session.trouble?.code === "room_not_found") gone(session.trouble);
    if (session.status === "live") found(session.room);
    if (session.status === "live" || session.trouble) session.close();
  });
}
