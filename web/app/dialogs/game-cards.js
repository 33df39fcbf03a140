// The host's choice of a game.
/** @import { Session } from "../state/session.js" */
/** @import { Editor } from "./editor.js" */
import { t, tIfKnown } from "../i18n/i18n.js";
import { choiceCard } from "../parts/lobby/choices.js";
import { FIRST_GAMES, gameOf, OTHER_GAMES, pictureOf, switchTo } from "../parts/lobby/games.js";
import { modePicture } from "../parts/lobby/mode-picture.js";
import { h, setText } from "../ui/dom.js";

/**
 * @param {Session} session
 * @param {Editor} editor
 */
export function gameCards(session, editor) {
  const games = [...FIRST_GAMES, ...OTHER_GAMES];
  const cards = games.map((game) =>
    choiceCard(
      { type: "radio", name: "game", choose: () => editor.change(switchTo(game, session.room, editor.settings)) },
      modePicture(pictureOf(game)),
      tIfKnown(`mode.${game}`),
    ),
  );
  const faces = cards.map((card) => card.element);
  const how = h("p", { class: "how", "aria-live": "polite" });
  const element = h(
    "fieldset",
    { "aria-label": t("settings.mode") },
    h("div", { class: "mode-cards first" }, ...faces.slice(0, FIRST_GAMES.length)),
    h("div", { class: "mode-cards" }, ...faces.slice(FIRST_GAMES.length)),
    how,
  );

  function update() {
    const chosen = gameOf(editor.settings);
    games.forEach((game, index) => {
      cards[index].input.checked = game === chosen;
    });
    setText(how, tIfKnown(`mode.${chosen}.how`) ?? "");
  }
  return { element, update };
}
