/** @import { Settings } from "../net/protocol.js" */
import { modes } from "../modes/modes.js";

/** @typedef {"daily" | "practice" | "challenge" | "class" | "group"} Purpose */

/** What a room is for, where it is more than a game among friends. @param {Settings} settings @returns {Purpose | undefined} */
export const purposeOf = (settings) =>
  modes[settings.mode]?.purpose?.(settings) ?? (settings.teacher ? "class" : settings.group ? "group" : undefined);
