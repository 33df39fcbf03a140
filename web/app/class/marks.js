/** @import { PupilMarks } from "../net/protocol.js" */
/** @import { Session } from "../state/session.js" */
import { byName } from "./register.js";

/** Thirty pupils finish words faster than it is worth asking. */
const PAUSE_MS = 1000;

/** The teacher gets every pupil's, and a pupil their own. @param {Session} session */
export async function fetchMarks(session) {
  const { pupils } = /** @type {{ pupils: PupilMarks[] }} */ (await session.send({ type: "marks" }));
  return byName(pupils);
}

/**
 * Marks are in no event, so this asks for them now, and again after whatever may have changed them.
 * @param {Session} session
 * @param {AbortSignal} signal
 * @param {(pupils: PupilMarks[]) => void} listener
 * @param {(event: import("../net/protocol.js").RoomEvent) => boolean} [matters]
 */
export function followMarks(session, signal, listener, matters = () => true) {
  let [stale, asking, status] = [false, false, ""];
  async function refresh() {
    stale = true;
    if (asking) return;
    asking = true;
    while (stale && !signal.aborted) {
      stale = false;
      const pupils = await fetchMarks(session).catch(() => undefined);
      if (pupils && !signal.aborted) listener(pupils);
      else stale = true;
      await new Promise((resume) => setTimeout(resume, PAUSE_MS));
    }
    asking = false;
  }
  session.watch(signal, (event) => {
    if (event ? matters(event) : status !== session.status) refresh();
    status = session.status;
  });
}
