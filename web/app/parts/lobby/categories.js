import { tIfKnown } from "../../i18n/i18n.js";

/** By the names that the party packs use. @type {Record<string, string | undefined>} */
const PICTURES = {
  Animals: "🦁",
  "Under the Sea": "🐙",
  "Birds and Bugs": "🦋",
  Food: "🍕",
  "Sweet Treats": "🧁",
  "Farm and Garden": "🌻",
  "At Home": "🛋️",
  Clothes: "👒",
  Jobs: "🚒",
  Sports: "⚽",
  "Toys and Games": "🎲",
  Music: "🎸",
  "On the Move": "🚂",
  "Around the World": "🗺️",
  Nature: "🌋",
  "Space and Science": "🚀",
  "Fairy Tales": "🧚",
  Spooky: "👻",
  Showtime: "🎪",
  Celebrations: "🎉",
  "In Town": "🏙️",
  Vacation: "🏖️",
  "Long Ago": "🏰",
  Sayings: "💬",
};

/** A category of a host's own list has its own name, and a plain picture. @param {string} category */
export function describeCategory(category) {
  const name = tIfKnown(`category.${category}`);
  return { name: name ?? category, picture: (name && PICTURES[category]) ?? "🏷️" };
}
