/** @import { Command } from "../../net/protocol.js" */
/** @import { App } from "../../router.js" */
import { explain, t } from "../../i18n/i18n.js";
import { prefer, preferences } from "../../state/preferences.js";
import { findSeatSetAside } from "../../state/seats.js";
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
    const token = findSeatSetAside(entry.room, preferences.name)?.token;
    app.enter({ ...entry, name: preferences.name, avatar: preferences.avatar || undefined, token }).catch((refusal) => {
      if (refusal.reason === "sign_in") return app.signIn(`${entry.room}`);
      complain(explain(refusal), ["bad_name", "name_taken"].includes(refusal.code));
    });
  }
  return {
    element: h("div", {}, field(t("home.name"), name), problem),
    enter,
    hasName: () => name.value.trim() !== "",
  };
}
