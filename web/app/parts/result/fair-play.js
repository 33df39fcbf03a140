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
  let said = "";
  /** @type {Promise<unknown> | undefined} */
  let checking;

  /** @param {import("../../i18n/i18n.js").Key} [verdict] */
  function say(verdict) {
    said = verdict ? t(verdict) : "";
    setText(element, verdict === "fair.broken" ? said : "");
  }

  /** @param {Round} round */
  function update({ number, commitment = "", word, salt }) {
    if (promised.round !== number) promised = { round: number, commitment: "" };
    if (!word) promised.commitment ||= commitment;
    const claim = word ? `${salt}:${word}` : "";
    if (claim === checked) return;
    checked = claim;
    say(claim ? modeOf(session.room).unsealed : undefined);
    if (!claim || !promised.commitment) return;
    checking = onDemand(
      sha256Hex(claim),
      (hash) => checked === claim && say(hash === promised.commitment ? "fair.kept" : "fair.broken"),
    );
  }

  async function verdict() {
    await checking;
    return said;
  }
  // At every event, since a whole round may pass between two frames.
  session.watch(signal, () => session.room.round && update(session.room.round));
  return { element, verdict };
}
