/** @import { Session } from "../../state/session.js" */
import { t, tIfKnown } from "../../i18n/i18n.js";
import { prefer } from "../../state/preferences.js";
import { findPlayer } from "../../state/roles.js";
import { h } from "../../ui/dom.js";
import { attempt } from "../../ui/notices.js";
import { choiceCard, choiceGroup } from "../lobby/choices.js";
import { avatar, COLOURS, lookOf, SHAPES } from "./avatar.js";

/**
 * The number of the one avatar that has this shape and colour.
 * @param {{ shape: number, colour: number }} look
 */
function numberOf({ shape, colour }) {
  let number = 1;
  while (number % SHAPES.length !== shape || number % COLOURS.length !== colour) number++;
  return number;
}

/** A row of shapes and a row of colours. The choice holds for later rooms too. @param {Session} session */
export function avatarPicker(session) {
  const look = lookOf(findPlayer(session.room, session.you) ?? { id: session.you });
  const worn = numberOf(look);

  /**
   * @param {"shape" | "colour"} trait
   * @param {string[]} options
   */
  function row(trait, options) {
    const cards = options.map((_, index) => {
      const picture = h("span");
      const name = h("span", { class: "visually-hidden" }, tIfKnown(`avatar.${trait}s`)?.split(", ")[index]);
      const card = choiceCard({ type: "radio", name: trait, choose: () => choose({ [trait]: index }) }, picture, name);
      card.input.checked = look[trait] === index;
      const draw = () =>
        picture.replaceChildren(avatar({ id: session.you, avatar: numberOf({ ...look, [trait]: index }) }));
      return { ...card, draw };
    });
    return { cards, element: choiceGroup(t(`avatar.${trait}`), "avatar-cards", cards) };
  }

  const rows = [row("shape", SHAPES), row("colour", COLOURS)];
  function draw() {
    for (const card of rows.flatMap(({ cards }) => cards)) card.draw();
  }

  /** @param {Partial<typeof look>} change */
  function choose(change) {
    Object.assign(look, change);
    draw();
  }

  /** Sends the choice, once the player has stopped trying them on: the server limits this as it does chat. */
  async function save() {
    const number = numberOf(look);
    if (number !== worn && (await attempt(session.send({ type: "setAvatar", avatar: number }))))
      prefer({ avatar: number });
  }

  draw();
  return { element: h("div", { class: "stack" }, ...rows.map(({ element }) => element)), save };
}
