// The only file that lists the modes. The rest of the app asks the room's mode, and never tests its name.
/** @import { Room } from "../net/protocol.js" */
/** @import { Session } from "../state/session.js" */
/** @import { Mode } from "./mode.js" */
import { challenge } from "../challenge/mode.js";
import { modeUses } from "../state/settings.js";
import { classic } from "./classic.js";
import { withCrowd } from "./crowd.js";
import { evil } from "./evil.js";
import { race } from "./race.js";
import { setter } from "./setter.js";
import { versus } from "./versus.js";
import { vote } from "./vote.js";

/** By the server's name for each, in the order of the lobby's cards. @type {Record<string, Mode>} */
export const modes = { classic, race, versus, setter, vote, evil, challenge };

/** The mode of the latest round. One that this release does not know is drawn as the classic game. @param {Room} room */
export function modeOf({ round, settings }) {
  const name = round?.mode ?? settings.mode;
  const mode = modes[name] ?? classic;
  return settings.audience && modeUses(name, "audience") ? withCrowd(mode) : mode;
}

/** The round as this viewer plays it. @param {Session} session */
export function viewOf(session) {
  const { round } = session.room;
  return round && (modeOf(session.room).view?.(session, round) ?? round);
}
