// Word after word, in one room for each language.
/** @import { App } from "../router.js" */
/** @import { Session } from "../state/session.js" */
import { fetchCatalog } from "../net/api.js";
import { partyPack, picturePack } from "../state/party.js";
import { CHALLENGE, createAlone, returnTo } from "./entries.js";
import { difficultyAt } from "./levels.js";
import { practiceIn } from "./runs.js";

/** What the run and the chosen clues now ask for. @param {string} language */
async function wantedSettings(language) {
  const catalog = await fetchCatalog();
  const { run, clues: { pack = partyPack(catalog, language), clueLanguage = "" } = {} } = practiceIn(language);
  // Only pictures have translations, and the pack that this browser remembers may since have become riddles.
  const words = { language, pack: clueLanguage ? picturePack(catalog, language) : pack, clueLanguage };
  return { ...words, ...difficultyAt(run, clueLanguage !== "") };
}

/**
 * @param {App} app
 * @param {string} language
 */
export async function practise(app, language) {
  const settings = { ...CHALLENGE, rounds: 100, ...(await wantedSettings(language)) };
  return returnTo(app, practiceIn(language).room, () => createAlone(app, settings));
}

/** Deals a new set when the last is used up or no longer suits, so practice has no last word. @param {Session} session */
export async function dealPractice(session) {
  const settings = await wantedSettings(session.room.settings.language);
  const present = /** @type {Record<string, unknown>} */ (session.room.settings);
  const suits = Object.entries(settings).every(([name, value]) => (present[name] || 0) === (value || 0));
  const { room, board } = session;
  if (room.phase === "playing" && suits && !board?.outcome) return;
  if (room.phase === "playing" && suits && board?.index !== board?.of) return session.send({ type: "next" });
  if (room.phase === "playing") await session.send({ type: "finish" });
  if (!suits) await session.send({ type: "configure", settings });
  return session.send({ type: "start" });
}
