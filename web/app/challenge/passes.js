// The home page watches this browser's challenges for their results. Once one is locked, that takes a pass.
import { findSeat } from "../state/seats.js";
import { load, save } from "../state/storage.js";

const all = () => load("passes", /** @type {Record<string, string>} */ ({}));

/** @param {string} room @returns {string | undefined} */
export const passFor = (room) => all()[room];

/**
 * @param {string} room
 * @param {string} pass
 */
export function keepPassFor(room, pass) {
  const stillOurs = Object.entries(all()).filter(([code]) => findSeat(code));
  save("passes", { ...Object.fromEntries(stillOurs), [room]: pass });
}
