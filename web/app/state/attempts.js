/** @import { Command } from "../net/protocol.js" */
import { spareTokens } from "./seats.js";
import { secret, secrets } from "./secret.js";

/**
 * The commands to try in turn for an entry, each with one of the keys that a seat of ours could have.
 * An entry that brings its own token, or needs none, is sent as it is.
 * @param {Command} entry
 * @returns {Command[]}
 */
export function attemptsAt(entry) {
  if (entry.token || entry.watch || entry.pictures) return [entry];
  const token = spareTokens().find((spare) => spare.room === entry.room)?.token;
  const usual = { ...entry, secret: secret() };
  if (!entry.room) return [usual];
  const byEarlierSecrets = secrets()
    .slice(1)
    .map((earlier) => ({ type: "resume", room: entry.room, secret: earlier }));
  // A join seats us whatever its key, so it comes last.
  if (entry.type === "join") return token ? [{ ...entry, token }] : [...byEarlierSecrets, usual];
  return [...(token ? [{ ...entry, token }] : []), usual, ...byEarlierSecrets];
}
