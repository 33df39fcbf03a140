/** @import { Settings } from "../net/protocol.js" */

/** The server has one mode for all three, so the page tells them apart by their settings. @param {Settings} settings */
export const purposeOf = ({ daily, maxPlayers }) => (daily ? "daily" : maxPlayers === 1 ? "practice" : "challenge");
