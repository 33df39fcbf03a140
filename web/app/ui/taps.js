// A double tap acts once, on the whole page. The first tap often changes what lies under the
// finger, so no single control can tell: the second would press whatever took its place.

const DOUBLE_TAP_MS = 400;
/** How far the second tap may land from the first, in pixels. A finger is less exact than a mouse. */
const REACH = { mouse: 4, finger: 32 };

/** The keyboard's keys, and the one that erases, are pressed in quick succession on purpose. @param {Event} event */
const isOnKey = ({ target }) => target instanceof Element && Boolean(target.closest(".key, .erase"));

/** @typedef {{ time: number, x: number, y: number, onKey: boolean }} Tap */

export function ignoreSecondTaps() {
  /** The last tap that acted. @type {Tap | undefined} */
  let acted;
  /** The tap that is going on. A scroll begins as one too, but ends in no click. @type {Tap | undefined} */
  let tap;
  let isSecond = false;

  /** @param {PointerEvent} event */
  function onPointerDown(event) {
    tap = { time: event.timeStamp, x: event.clientX, y: event.clientY, onKey: isOnKey(event) };
    isSecond =
      acted !== undefined &&
      tap.time - acted.time < DOUBLE_TAP_MS &&
      Math.hypot(tap.x - acted.x, tap.y - acted.y) <= REACH[event.pointerType === "mouse" ? "mouse" : "finger"] &&
      !(tap.onKey && acted.onKey);
  }

  /** @param {MouseEvent} event */
  function onClick(event) {
    // A click made by a key has no detail, and one that a label passes on has no tap of its own.
    if (!tap || event.detail === 0) return;
    if (isSecond) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else acted = tap;
    tap = undefined;
  }

  /** Nor may a second tap move the focus to another control. @param {MouseEvent} event */
  function onMouseDown(event) {
    const control = event.target instanceof Element && event.target.closest("a, button, input, label, select");
    if (isSecond && control && control !== document.activeElement) event.preventDefault();
  }

  /** Enter, held down, would press each control that the focus moves to. @param {KeyboardEvent} event */
  function onKeyDown(event) {
    if (event.repeat && event.key === "Enter" && !(event.target instanceof HTMLTextAreaElement)) event.preventDefault();
  }

  addEventListener("pointerdown", onPointerDown, true);
  addEventListener("mousedown", onMouseDown, true);
  addEventListener("click", onClick, true);
  addEventListener("keydown", onKeyDown, true);
}
