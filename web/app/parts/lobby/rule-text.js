// The rules in force, as sentences. Every number comes from the server's scoring, through rules.json.
/** @import { Room, Settings } from "../../net/protocol.js" */
import { listOf, t } from "../../i18n/i18n.js";
import { modes } from "../../modes/modes.js";
import rules from "../../net/rules.json";
import { inForce } from "../../state/settings.js";

const { points } = rules;

/** How a word that is played in turns scores. @param {Settings} settings */
function turnScoring(settings) {
  if (!inForce(settings, "buzz")) return [t("rules.cells", { n: points.cell })];
  return [
    t("rules.lastCall", { n: rules.lastCallSeconds }),
    t("rules.solvers", { places: listOf(points.solvers.slice(0, -1)), later: points.solvers.at(-1) }),
    t("rules.letter", { n: points.letter }),
  ];
}

/** @param {Room} room */
export function ruleText({ settings, match, round }) {
  const mode = modes[settings.mode];
  const inTurns = mode?.card?.takesTurns;
  const clueAfter = inForce(settings, "clueAfter");
  const sentences = [
    ...(inTurns ? turnScoring(settings) : []),
    ...(mode?.rules?.(settings) ?? []),
    clueAfter && t(mode?.heldClue ?? "rules.clue", { n: clueAfter }),
    (match.takesWords || round?.written) && t("rules.ownWords", { n: points.friend }),
    settings.teams && t(inTurns ? "rules.teamSum" : "rules.teamMean"),
  ];
  return sentences.flatMap((sentence) => sentence || []);
}
