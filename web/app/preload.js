// Fetches what a player may yet open in a room, so that it still opens once their network has gone.
/** @import { Session } from "./state/session.js" */
import { fetchCatalog } from "./net/api.js";
import { isGroupMember } from "./state/groups.js";
import { isOwner } from "./state/roles.js";
import { withStyles } from "./ui/styles.js";

/** The room itself gets a slow link first. */
const HEAD_START_MS = 2000;

/** @type {{ neededBy: (session: Session) => boolean, load: () => Promise<unknown>[] }[]} */
const BATCHES = [
  {
    neededBy: () => true,
    load: () => [
      withStyles("later", import("./dialogs/menu.js")),
      withStyles("later", import("./dialogs/player.js")),
      withStyles("later", import("./dialogs/own-word.js")),
      withStyles("later", import("./dialogs/other-form.js")),
      withStyles("later", import("./dialogs/debrief.js")),
      withStyles("later", import("./parts/result/sha256.js")),
      withStyles("later", import("./parts/room/sound.js")),
      withStyles("later", import("./screens/home.js")),
    ],
  },
  {
    neededBy: isOwner,
    load: () => [
      withStyles("later", import("./dialogs/game.js")),
      withStyles("later", import("./dialogs/host-tools.js")),
      withStyles("later", import("./dialogs/losses.js")),
      fetchCatalog(),
    ],
  },
  { neededBy: isGroupMember, load: () => [withStyles("group", import("./group/screen.js"))] },
];

/**
 * @param {Session} session
 * @param {AbortSignal} signal
 */
export function preload(session, signal) {
  const waiting = new Set(BATCHES);
  function loadWhatIsNeeded() {
    // A browser remembers a module that failed, so none is tried without a connection.
    if (session.status !== "live") return;
    for (const batch of waiting) {
      // A failure is told to whoever opens that part.
      if (batch.neededBy(session) && waiting.delete(batch)) Promise.allSettled(batch.load());
    }
  }
  setTimeout(() => signal.aborted || session.watch(signal, loadWhatIsNeeded), HEAD_START_MS);
}
