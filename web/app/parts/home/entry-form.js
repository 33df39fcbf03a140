/** @import { Command } from "../../net/protocol.js" */
/** @import { App } from "../../router.js" */
import { explain, t } from "../../i18n/i18n.js";
import { prefer, preferences } from "../../state/preferences.js";
import { findSeatSetAside, randomToken, recentSeats } from "../../state/seats.js";
import { field } from "../../ui/controls.js";
import { h, setAttributes, setText } from "../../ui/dom.js";

/**
 * The name field, and the way from it into a room. A refusal shows beneath the name.
 * @param {App} app
 */
export function entryForm(app) {
  const name = h("input", {
    value: preferences.name,
    maxlength: 256,
    autocomplete: "nickname",
    enterkeyhint: "go",
    "aria-describedby": "entry-problem",
  });
  const problem = h("p", { id: "entry-problem", class: "problem", role: "alert" });
  // One token for every try, so that a double tap takes one seat.
  const token = randomToken();

  /**
   * @param {string} text
   * @param {boolean} aboutName
   */
  function complain(text, aboutName) {
    setText(problem, text);
    setAttributes(name, { "aria-invalid": aboutName });
    if (aboutName) name.focus();
    else problem.scrollIntoView({ block: "nearest" });
  }

  /** @param {Command} entry */
  function enter(entry) {
    if (!name.value.trim()) return complain(t("home.nameNeeded"), true);
    setText(problem, "");
    prefer({ name: name.value.trim() });
    // Quick match may choose the room that we just left. With that seat's token we do not meet our own ghost.
    const held =
      recentSeats().find((seat) => entry.type === "quick" && seat.quick) ??
      findSeatSetAside(entry.room, preferences.name);
    app
      .enter({ ...entry, name: preferences.name, avatar: preferences.avatar || undefined, token: held?.token ?? token })
      .catch((refusal) => {
        complain(explain(refusal), ["bad_name", "name_taken"].includes(refusal.code));
      });
  }
  return { element: h("div", {}, field(t("home.name"), name), problem), enter };
}
