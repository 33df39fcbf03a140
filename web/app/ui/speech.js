// Says a word aloud. Only voices on the device are used: any other would send the word to a third party.

/** @type {SpeechSynthesis | undefined} */
const speech = window.speechSynthesis;

/** Android writes its tags with "_", and Norwegian has two codes. @param {SpeechSynthesisVoice} voice */
const languageOf = ({ lang }) => lang.split(/[-_]/)[0].replace(/^no$/, "nb");

/** The device's own voice for a language, if it has one. Some browsers list none until `onVoices`. @param {string} language */
export function voiceFor(language) {
  const voices = speech?.getVoices().filter((voice) => voice.localService && languageOf(voice) === language) ?? [];
  return voices.find((voice) => voice.default) ?? voices[0];
}

/**
 * @param {() => void} listener
 * @param {AbortSignal} signal
 */
export const onVoices = (listener, signal) => speech?.addEventListener?.("voiceschanged", listener, { signal });

/**
 * @param {string} text
 * @param {SpeechSynthesisVoice} voice
 */
export function say(text, voice) {
  speech?.cancel();
  speech?.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang }));
}
