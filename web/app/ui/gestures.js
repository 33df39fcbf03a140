// Safari grants a wake lock, and lets sound start, only during a gesture. A page that was
// reloaded, or opened by a link, has had none, so both are asked for again at each one.
import { onPreferences, preferences } from "../state/preferences.js";

/** A tune that cannot start within this time is dropped: later it would belong to the wrong move. */
const LATEST_SOUND_MS = 300;

/**
 * @param {() => void} listener
 * @param {AbortSignal} [signal]
 */
function onGesture(listener, signal) {
  for (const type of ["click", "touchend", "keydown"]) addEventListener(type, listener, { capture: true, signal });
}

/** Keeps the screen on. Browsers let go of the lock whenever the page is hidden. @param {AbortSignal} signal */
export function stayAwake(signal) {
  /** @type {WakeLockSentinel | undefined} */
  let lock;
  let asking = false;
  async function request() {
    if (document.hidden || asking || (lock && !lock.released)) return;
    asking = true;
    lock = await navigator.wakeLock?.request("screen").catch(() => undefined); // also denied on a low battery
    asking = false;
    if (signal.aborted) lock?.release();
  }
  signal.addEventListener("abort", () => lock?.release());
  document.addEventListener("visibilitychange", request, { signal });
  onGesture(request, signal);
  request();
}

/** @type {AudioContext | undefined} */
let audio;

/** Calls `play` as soon as sound can be heard, or never. @param {(audio: AudioContext) => void} play */
export async function whenAudible(play) {
  audio ??= new AudioContext();
  const asked = performance.now();
  // This stays pending until a gesture allows it. It fails where there is no sound device.
  if (audio.state !== "running") await audio.resume().catch(() => {});
  if (audio.state === "running" && performance.now() - asked < LATEST_SOUND_MS) play(audio);
}

export function unlockSoundOnGestures() {
  const unlock = () => preferences.sound && whenAudible(() => {});
  onGesture(unlock);
  onPreferences(unlock); // turning sound on is a gesture too
}
