// The word changes to dodge each guess, so there is no promise to check at the end.
import { t } from "../i18n/i18n.js";

/** @type {import("./mode.js").Mode} */
export const evil = {
  card: {
    picture: "M12 2l7 6h10l7-6v17q0 11-12 11T12 19zM17 14l4 3M31 14l-4 3M19 23q5 4 10 0",
    takesTurns: true,
    preset: () => ({ chances: 10, turnSeconds: 30 }),
  },
  remark: () => t("stage.evil"),
  tip: "board.evil",
  unsealed: "fair.moving",
};
