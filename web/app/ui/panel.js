/**
 * Keeps a panel that covers the screen in the history, so that Back closes the panel and does not leave the room.
 * @param {AbortSignal} signal
 * @param {(open: boolean) => void} show Called now, and whenever it opens or closes.
 * @returns {() => void} Opens or closes it.
 */
export function historyPanel(signal, show) {
  const isOpen = () => Boolean(history.state?.panel);
  // Going back takes a moment, and a second step back would leave the room.
  let closing = false;
  function update() {
    closing = false;
    show(isOpen());
  }
  addEventListener("popstate", update, { signal });
  update();
  return () => {
    if (closing) return;
    if (isOpen()) {
      closing = true;
      history.back();
    } else {
      history.pushState({ ...history.state, panel: true }, "");
      update();
    }
  };
}
