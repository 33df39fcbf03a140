/** @import { Room } from "../../net/protocol.js" */
import { leadsClass } from "../../state/roles.js";
import { svg } from "../../ui/dom.js";

// Seven shapes in eight colours: no two of 56 seats in a row look alike.
export const COLOURS = ["#ff8a70", "#5cc8ff", "#7fd97a", "#c9a2ff", "#ffb03a", "#ff9ecf", "#4fd8c4", "#d7dc5a"];
export const SHAPES = [
  "M16 3a13 13 0 1 0 .01 0z",
  "M4 3l8 5h8l8-5v16q0 10-12 10T4 19z",
  "M4 29V15a12 12 0 0 1 24 0v14l-6-3-6 3-6-3z",
  "M16 2q13 11 13 17 0 10-13 10T3 19q0-6 13-17z",
  "M6 12a5 5 0 1 1 7-5h6a5 5 0 1 1 7 5c6 10-1 17-10 17S0 22 6 12z",
  "M16 2l13 7v14l-13 7-13-7V9z",
  "M4 5l6 5 6-7 6 7 6-5v18q0 6-6 6H10q-6 0-6-6z",
];
const ROBOT = "M16 2v6H7q-3 0-3 3v15q0 3 3 3h18q3 0 3-3V11q0-3-3-3h-9z";

/** @typedef {{ id: string, bot?: string, avatar?: number, crowd?: boolean }} Wearer */

/** What a player picked, or else what goes with their seat. @param {Wearer} player */
export function lookOf(player) {
  const number = player.avatar ?? Number(player.id.replace(/\D/g, ""));
  return { shape: number % SHAPES.length, colour: number % COLOURS.length };
}

/** Three heads, for the seat that the watchers share. */
const crowd = () =>
  svg(
    "svg",
    { class: "avatar", viewBox: "0 0 32 32", "aria-hidden": true },
    svg("path", { d: "M8.5 4a7 7 0 1 0 .01 0z", fill: COLOURS[0] }),
    svg("path", { d: "M23.5 4a7 7 0 1 0 .01 0z", fill: COLOURS[2] }),
    svg("path", { d: "M16 12a9 9 0 1 0 .01 0z", fill: COLOURS[3] }),
    svg("path", { d: "M6 9v1M10 9v1M22 9v1M26 9v1M13 19v1.5M19 19v1.5M13.5 24q2.5 2.5 5 0" }),
  );

/** @param {Wearer} player */
export function avatar(player) {
  if (player.crowd) return crowd();
  const { bot } = player;
  const { shape, colour } = lookOf(player);
  return svg(
    "svg",
    { class: "avatar", viewBox: "0 0 32 32", "aria-hidden": true },
    svg("path", { d: bot ? ROBOT : SHAPES[shape], fill: COLOURS[colour] }),
    svg("path", { d: "M11.5 15v2M20.5 15v2", "stroke-width": 2.6 }),
    svg("path", { d: bot ? "M12 23h8" : "M13 21.5q3 3 6 0" }),
  );
}

/** No player can pick this one, so a name or an emoji cannot pass for the teacher. */
const teacherBadge = () =>
  svg(
    "svg",
    { class: "avatar teacher", viewBox: "0 0 32 32", "aria-hidden": true },
    svg("rect", { x: 2, y: 2, width: 28, height: 28, rx: 8 }),
    svg("path", { d: "M16 8l10 5.5L16 19 6 13.5zM10.5 17v4.5q5.5 4 11 0V17M26 14v6" }),
  );

/**
 * @param {Room} room
 * @param {Wearer} player
 */
export const avatarIn = (room, player) => (leadsClass(room, player.id) ? teacherBadge() : avatar(player));
