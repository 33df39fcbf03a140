import { setAttributes } from "./dom.js";

/**
 * Marks a scrolling box with `data-more` while some of it lies below the fold, since a phone shows no scroll bar.
 * @param {HTMLElement} box
 * @param {HTMLElement[]} contents All that it may come to hold.
 * @param {AbortSignal} signal
 * @returns {() => void} Measures again, for text that changes and leaves the box its size.
 */
export function markOverflow(box, contents, signal) {
  // The heights are rounded, so a box that is scrolled to its end may seem a little short of it.
  const mark = () => setAttributes(box, { "data-more": box.scrollHeight - box.scrollTop - box.clientHeight > 2 });
  const sizes = new ResizeObserver(mark);
  for (const element of [box, ...contents]) sizes.observe(element);
  box.addEventListener("scroll", mark);
  // Rows that slide into place stretch the box until they arrive.
  box.addEventListener("animationend", mark);
  signal.addEventListener("abort", () => sizes.disconnect());
  return mark;
}
