/** @import { Command } from "../../net/protocol.js" */
/** @import { App } from "../../router.js" */
import { explain, t } from "../../i18n/i18n.js";
import { prefer, preferences } from "../../state/preferences.js";
import { findSeatSetAside } from "../../state/seats.js";
import { field } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { complaint } from "./complaint.js";

/**
 * The name field, and the way from it into a room. A refusal shows beneath the field that it is about.
 * @param {App} app
 */
export function entryForm(app) {
  const name = h("input", {
    value: preferences.name,
    maxlength: 256,
    autocomplete: "nickname",
    enterkeyhint: "go",
  });
  const problem = complaint(name, "entry-problem");

  /**
   * @param {Command} entry
   * @param {ReturnType<typeof complaint>} [ofCode] Takes what is wrong with the room, if its code was typed.
   */
  function enter(entry, ofCode) {
    ofCode?.clear();
    if (!name.value.trim()) return problem.show(t("home.nameNeeded"), true);
    problem.clear();
    prefer({ name: name.value.trim() });
    const token = findSeatSetAside(entry.room, preferences.name)?.token;
    app.enter({ ...entry, name: preferences.name, avatar: preferences.avatar || undefined, token }).catch((refusal) => {
      if (refusal.reason === "sign_in") return app.signIn(`${entry.room}`);
      const aboutName = ["bad_name", "name_taken"].includes(refusal.code);
      if (ofCode && !aboutName) ofCode.show(explain(refusal), refusal.code === "room_not_found");
      else problem.show(explain(refusal), aboutName);
    });
  }
  return {
    element: h("div", {}, field(t("home.name"), name), problem.element),
    enter,
    hasName: () => name.value.trim() !== "",
  };
}
