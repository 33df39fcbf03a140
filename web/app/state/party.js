// The game that a new room starts with, and the packs that suit each kind of room.
import { fetchCatalog } from "../net/api.js";
import rules from "../net/rules.json";

/**
 * A language's party pack, or where it has none its general one.
 * @param {import("../net/protocol.js").Catalog | undefined} catalog
 * @param {string} language
 */
export const partyPack = (catalog, language) => catalog?.packs.find(({ id }) => id === `${language}-party`)?.id;

/**
 * The pack that classes and the vocabulary trainer play.
 * @param {import("../net/protocol.js").Catalog} catalog
 * @param {string} language
 */
export const picturePack = (catalog, language) =>
  catalog.packs.find((pack) => pack.pictures && pack.language === language)?.id;

/** @param {string} language Empty leaves it to the server. */
export async function partySettings(language) {
  const catalog = await fetchCatalog().catch(() => undefined); // then the room plays the general pack
  return {
    ...rules.party,
    keepHost: true,
    language: language || undefined,
    pack: partyPack(catalog, language || "en"),
  };
}
