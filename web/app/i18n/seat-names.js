// The server calls a bot "Bot" or "Bot 2", and the watchers' seat "Audience". Each reader gets these in their language.
/** @import { Message, Room } from "../net/protocol.js" */
import { t } from "./i18n.js";

/** @typedef {{ id?: string, player?: string, name?: string, bot?: string, crowd?: boolean }} Named */

/** @param {Named} named */
function translateName(named) {
  const [, given, number = ""] = named.name?.match(/^(Bot|Audience)( \d+)?$/) ?? [];
  if (!given) return;
  // A getter, so that the name follows a change of language.
  Object.defineProperty(named, "name", { get: () => t(given === "Bot" ? "bot.name" : "audience.name") + number });
}

/**
 * Translates the names in a message, in place. A person's name stays as it is, even if it is "Bot".
 * @param {Message} message
 * @param {Partial<Room>} before
 */
export function translateSeatNames(message, before) {
  const [{ players = [], match }, events] =
    "room" in message
      ? [message.room, message.recent]
      : "patch" in message
        ? [message.patch, [message.event]]
        : [{}, []];
  /** @type {Named[]} */
  const named = [...players, ...(match?.standings ?? []), ...(match?.awards ?? []), ...events];
  const ids = [...(before.players ?? []), ...named].filter(({ bot, crowd }) => bot || crowd).map(({ id }) => id);
  for (const one of named) if (ids.includes(one.player ?? one.id)) translateName(one);
}
