import { carry, load, save } from "./storage.js";

const defaults = {
  name: "",
  language: "", // of the interface; empty follows the browser
  wordLanguage: "",
  practiceLanguage: "", // empty follows wordLanguage
  theme: "", // empty follows the system
  gentle: false,
  sound: false,
  soundChosen: false, // or offered, which happens once
  vibration: true,
  avatar: 0, // 0 goes by the seat
  alphabetical: false, // the keys, for those who have not met a keyboard yet
  smallLetters: false, // on keys and tiles, for those who have not met capitals yet
  typing: true, // letter keys guess
};

/** @type {Readonly<typeof defaults>} */
export const preferences = { ...defaults, ...load("preferences", {}) };

const changes = new EventTarget();

/** @param {Partial<typeof defaults>} change */
export function prefer(change) {
  save("preferences", Object.assign(preferences, change));
  changes.dispatchEvent(new Event("change"));
}

/**
 * @param {() => void} listener
 * @param {AbortSignal} [signal]
 */
export function onPreferences(listener, signal) {
  changes.addEventListener("change", listener, { signal });
}

// These are the person's, and follow them. The rest suit a device, and stay.
carry("preferences", /** @type {Partial<typeof defaults>} */ ({}), (_, arriving) => {
  for (const name of /** @type {const} */ (["name", "avatar", "wordLanguage", "gentle"])) {
    const value = arriving[name];
    if (value && typeof value === typeof defaults[name]) Object.assign(preferences, { [name]: value });
  }
  return preferences;
});
