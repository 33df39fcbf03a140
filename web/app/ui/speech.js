// Says a word aloud. Only voices on the device are used: any other would send the word to a third party.
// A wrong voice teaches a wrong sound, so where there is doubt there is silence.

/** @type {SpeechSynthesis | undefined} */
const speech = window.speechSynthesis;

/** Apple's novelty and robot voices by their addresses, which unlike their names Safari does not translate. */
const JOKE_ADDRESS = /eloquence|speech\.synthesis\.voice\.(?!Alex|[^.]+\.premium)|espeak/i;
/** Other browsers have only the name. */
const JOKE_NAME =
  /^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Eddy|Flo|Fred|Good News|Grandma|Grandpa|Jester|Junior|Kathy|Organ|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/;

/** Firefox on Android writes "deu-DEU-f00", Chrome there "de_DE", and Norwegian has two codes. @param {string} tag */
function readTag(tag) {
  const [, code = "und", region = ""] = tag.match(/^([a-z]{2,3})(?:[-_]([a-z]{2})|$|[-_])/i) ?? [];
  return { language: new Intl.Locale(code).language?.replace(/^no$/, "nb"), region: region.toUpperCase() };
}

/**
 * Chrome on Android, known by the "_" in its tags, lists every language that could be installed, and reads a missing
 * one in English. Only the device's own is sure to be there.
 * @param {SpeechSynthesisVoice} voice
 */
const isInstalled = ({ lang }) =>
  !lang.includes("_") || ["en", readTag(navigator.language).language].includes(readTag(lang).language);

/** @param {SpeechSynthesisVoice} voice */
const isReal = (voice) =>
  voice.localService && isInstalled(voice) && !JOKE_ADDRESS.test(voice.voiceURI) && !JOKE_NAME.test(voice.name);

/**
 * The device's own voice for a language, if it has one. Some browsers list none until `onVoices`.
 * Safari calls every voice the default, so the listener's own region counts for more.
 * @param {string} language
 */
export function voiceFor(language) {
  const voices =
    speech?.getVoices().filter((voice) => readTag(voice.lang).language === language && isReal(voice)) ?? [];
  const { region } = navigator.languages.map(readTag).find((own) => own.language === language && own.region) ?? {};
  /** @param {SpeechSynthesisVoice} voice */
  const merit = (voice) => 2 * Number(readTag(voice.lang).region === region) + Number(Boolean(voice.default));
  return voices.sort((a, b) => merit(b) - merit(a)).at(0);
}

/**
 * @param {() => void} listener
 * @param {AbortSignal} signal
 */
export const onVoices = (listener, signal) => speech?.addEventListener?.("voiceschanged", listener, { signal });

/**
 * Does nothing where the language has no voice.
 * @param {string} word
 * @param {string} language
 */
export function say(word, language) {
  const voice = voiceFor(language);
  if (!voice) return;
  speech?.cancel();
  // Some voices spell out a word in capitals.
  const utterance = new SpeechSynthesisUtterance(word.toLocaleLowerCase(language));
  speech?.speak(Object.assign(utterance, { voice, lang: voice.lang }));
}
