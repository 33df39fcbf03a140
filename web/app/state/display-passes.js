// The passes with which this browser has shown big screens and overlays. Streaming software keeps storage
// through a restart, but no history, and the room may have been locked since.
import { load, save } from "./storage.js";

const KEPT_PASSES = 20;

/** The least lately used first. @returns {{ room: string, pass: string }[]} */
const kept = () => load("displayPasses", []);

/**
 * @param {string} room
 * @param {string} pass
 */
export function keepDisplayPass(room, pass) {
  save("displayPasses", [...kept().filter((other) => other.pass !== pass), { room, pass }].slice(-KEPT_PASSES));
}

/** Hands a room's passes out in turn, since each lets only one display through a lock. @param {string} room */
export function nextDisplayPass(room) {
  const pass = kept().find((other) => other.room === room)?.pass;
  if (pass) keepDisplayPass(room, pass);
  return pass;
}
