import { closeDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";

/**
 * Shows one view of a screen at a time. A view's signal is aborted when the next takes its place.
 * @param {AbortSignal} signal
 */
export function viewSlot(signal) {
  const element = h("div", { class: "contents" });
  let life = new AbortController();
  let shown = "";
  signal.addEventListener("abort", () => life.abort());

  /**
   * @param {string} name A view of this name that shows already is left alone.
   * @param {(signal: AbortSignal) => HTMLElement} build
   */
  function show(name, build) {
    if (name === shown || signal.aborted) return;
    shown = name;
    closeDialog();
    life.abort();
    life = new AbortController();
    element.replaceChildren(build(life.signal));
    scrollTo(0, 0);
    element.querySelector("h1")?.focus({ preventScroll: true });
  }
  return { element, show };
}
