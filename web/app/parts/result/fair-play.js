/** @import { Round } from "../../net/protocol.js" */
/** @import { Session } from "../../state/session.js" */
import { t } from "../../i18n/i18n.js";
import { modeOf } from "../../modes/modes.js";
import { h, setText } from "../../ui/dom.js";
import { onDemand } from "../../ui/notices.js";

/** @param {string} text */
async function sha256Hex(text) {
  const bytes = new TextEncoder().encode(text);
  // Browsers withhold crypto.subtle over plain http, which is how a LAN plays.
  const digest = crypto.subtle
    ? await crypto.subtle.digest("SHA-256", bytes)
    : (await import("./sha256.js")).sha256(bytes);
  return Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * Checks that the word revealed is the one that the server committed to, and warns if not.
 * @param {Session} session
 * @param {AbortSignal} signal
 */
export function fairPlay(session, signal) {
  const element = h("p", { class: "fair-play problem", role: "alert" });
  /** The commitment as first seen in play. The one sent with the answer would prove nothing. */
  let promised = { round: 0, commitment: "" };
  let checked = "";
  /** By round. @type {Map<number, Promise<string>>} */
  const verdicts = new Map();

  /** @param {string} claim */
  async function check(claim) {
    const { commitment } = promised;
    const { unsealed } = modeOf(session.room);
    if (!commitment) return unsealed ? t(unsealed) : "";
    let verdict = "";
    await onDemand(sha256Hex(claim), (hash) => {
      verdict = t(hash === commitment ? "fair.kept" : "fair.broken");
      if (hash !== commitment && checked === claim) setText(element, verdict);
    });
    return verdict;
  }

  /** @param {Round} round */
  function update({ number, commitment = "", word, salt }) {
    if (promised.round !== number) promised = { round: number, commitment: "" };
    if (!word) promised.commitment ||= commitment;
    const claim = word ? `${salt}:${word}` : "";
    if (claim === checked) return;
    checked = claim;
    setText(element, "");
    if (claim) verdicts.set(number, check(claim));
  }

  // At every event, since a whole round may pass between two frames.
  session.watch(signal, () => session.room.round && update(session.room.round));
  return { element, verdict: async (/** @type {number} */ round) => verdicts.get(round) ?? "" };
}
