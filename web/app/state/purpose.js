/** @import { Settings } from "../net/protocol.js" */

/** @typedef {"daily" | "practice" | "challenge" | "class"} Purpose */

/** What a room is for, where it is more than a game among friends. @param {Settings} settings @returns {Purpose | undefined} */
export function purposeOf({ mode, daily, maxPlayers, teacher }) {
  if (mode !== "challenge") return teacher ? "class" : undefined;
  if (daily) return "daily";
  return maxPlayers === 1 ? "practice" : "challenge";
}
