import { pushEntry } from "./history.js";

const isOpen = () => Boolean(history.state?.panel);

/** Going back takes a moment, and a second step back would leave the room. */
let closing = false;

export function closePanel() {
  if (closing || !isOpen()) return;
  closing = true;
  history.back();
}

/**
 * Keeps a panel that covers the screen in the history, so that Back closes the panel and does not leave the room.
 * @param {AbortSignal} signal
 * @param {(open: boolean) => void} show Called now, and whenever it opens or closes.
 * @returns {() => void} Opens or closes it.
 */
export function historyPanel(signal, show) {
  function update() {
    closing = false;
    show(isOpen());
  }
  addEventListener("popstate", update, { signal });
  update();
  return () => {
    if (isOpen()) return closePanel();
    pushEntry({ ...history.state, dialog: false, panel: true });
    update();
  };
}
