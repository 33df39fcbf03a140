/** @import { Room } from "../../net/protocol.js" */
import { t } from "../../i18n/i18n.js";
import { onPreferences } from "../../state/preferences.js";
import { gameName, isGentle } from "../../state/roles.js";
import { iconButton } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { onDemand } from "../../ui/notices.js";
import { tileText } from "../board/word.js";
import { figure } from "../figure/figure.js";

/** The tools to move or forget the player are only for screens that no pupil sees on a lent device. */
export const preferencesButton = ({ withPlayerTools = false } = {}) =>
  iconButton("sliders", t("preferences.title"), {
    class: "icon-button corner",
    onclick: () =>
      onDemand(import("../../dialogs/preferences.js"), ({ openPreferences }) => openPreferences(withPlayerTools)),
  });

/**
 * The game's picture and name.
 * @param {AbortSignal} signal
 * @param {() => Room | undefined} [room] The room, once known, which may ask for the gentle picture.
 */
export function masthead(signal, room) {
  const picture = figure();
  const title = h("h1", { tabindex: -1 });

  function update() {
    const name = gameName(room?.());
    document.title = name;
    picture.update({ left: 6, full: 6, gentle: isGentle(room?.()), outcome: "won" });
    title.replaceChildren(tileText(name.toUpperCase().replace(/.(?=N$)/, "_"), name));
  }

  update();
  onPreferences(update, signal);
  return { element: h("div", { class: "masthead" }, picture.element, title, h("p", {}, t("home.tagline"))), update };
}
