import { directionOf } from "../../i18n/direction.js";
import { preferences } from "../../state/preferences.js";

/**
 * The room's keyboard, or if preferred its letters in their language's order, in as many rows.
 * @param {{ keyboard: string[][], settings: { language: string } }} room
 */
export function keyRows({ keyboard, settings }) {
  if (!preferences.alphabetical) return keyboard;
  const letters = keyboard.flat().sort(new Intl.Collator(settings.language).compare);
  const width = Math.ceil(letters.length / keyboard.length);
  const rows = keyboard.map((_, row) => letters.slice(row * width, (row + 1) * width));
  return directionOf(settings.language) === "rtl" ? rows.map((row) => row.reverse()) : rows;
}
