/**
 * When the control in use goes away, the focus moves on to what replaced it.
 * @param {HTMLElement} screen
 * @param {HTMLElement} main The part of the screen whose controls come and go.
 * @param {string} fallback Selects what takes the focus, within `main`.
 * @param {AbortSignal} signal
 */
export function keepFocus(screen, main, fallback, signal) {
  function rescueFocus() {
    /** @type {HTMLElement | null} */ (main.querySelector(fallback))?.focus({
      preventScroll: true,
    });
  }

  // A browser drops the focus of a control that is hidden or removed, and not every browser says so.
  /** @type {Element | null} */
  let focused = null;
  screen.addEventListener("focusin", () => {
    focused = main.contains(document.activeElement) ? document.activeElement : null;
  });
  const hiding = new MutationObserver(() => {
    const lost = [focused, document.body].includes(document.activeElement);
    if (lost && focused?.getClientRects().length === 0) rescueFocus();
  });
  hiding.observe(main, { subtree: true, childList: true, attributeFilter: ["hidden"] });

  // A dialog gives the focus back to its button, which may be gone by then.
  const afterDialog = () => screen.contains(document.activeElement) || rescueFocus();
  document.addEventListener("close", afterDialog, { capture: true, signal });
}
