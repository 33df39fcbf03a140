import { expect, test } from "../support/test.js";

let loads = 0;

/** The name of the voice that the page would choose, on a device that lists these. */
async function chosen(language, languages, listed) {
  const voices = listed.map(([name, lang, more]) => ({ name, lang, voiceURI: name, localService: true, ...more }));
  const globals = {
    window: { speechSynthesis: { getVoices: () => voices } },
    navigator: { language: languages[0], languages },
  };
  const before = Object.keys(globals).map((name) => [name, Object.getOwnPropertyDescriptor(globalThis, name)]);
  for (const [name, value] of Object.entries(globals))
    Object.defineProperty(globalThis, name, { value, configurable: true });
  try {
    return (await import(`../../web/app/ui/speech.js?${loads++}`)).voiceFor(language)?.name;
  } finally {
    for (const [name, descriptor] of before)
      if (descriptor) Object.defineProperty(globalThis, name, descriptor);
      else delete globalThis[name];
  }
}

test("of the voices that Chrome on Android lists, only the device's language and English are trusted", async () => {
  const listed = ["de_DE", "en_US", "fr_FR"].map((tag) => [tag, tag]);
  expect(await chosen("fr", ["de-DE", "fr"], listed)).toBeUndefined();
  expect(await chosen("de", ["de-DE", "fr"], listed)).toBe("de_DE");
  expect(await chosen("en", ["de-DE", "fr"], listed)).toBe("en_US");
});

test("where Safari calls every voice the default, a real one of the listener's region is chosen", async () => {
  const listed = [
    ["Albert", "en-US", "com.apple.speech.synthesis.voice.Albert"],
    ["Schlechte Neuigkeiten", "en-US", "com.apple.speech.synthesis.voice.BadNews"],
    ["Opa", "de-DE", "com.apple.eloquence.de-DE.Grandpa"],
    ["Daniel", "en-GB", "com.apple.voice.compact.en-GB.Daniel"],
    ["Samantha", "en-US", "com.apple.voice.compact.en-US.Samantha"],
  ].map(([name, lang, voiceURI]) => [name, lang, { voiceURI, default: true }]);
  expect(await chosen("en", ["en-US"], listed)).toBe("Samantha");
  expect(await chosen("en", ["en-GB"], listed)).toBe("Daniel");
  expect(await chosen("de", ["de-DE"], listed)).toBeUndefined();
  expect(await chosen("en", ["en-US"], [["Bubbles", "en-US", { default: true }]])).toBeUndefined();
});

test("Firefox on Android's three-letter codes are understood, and a broken tag is passed over", async () => {
  const listed = ["", "x", "deu-DEU-f00", "eng-USA-f00", "eng-GBR-f00", "nob-NOR", "ell-GRC", "fas"].map((tag) => [
    tag,
    tag,
  ]);
  expect(await chosen("de", ["en-GB"], listed)).toBe("deu-DEU-f00");
  expect(await chosen("en", ["en-GB"], listed)).toBe("eng-GBR-f00");
  expect(await chosen("nb", ["en-GB"], listed)).toBe("nob-NOR");
  expect(await chosen("el", ["en-GB"], listed)).toBe("ell-GRC");
  expect(await chosen("fa", ["en-GB"], listed)).toBe("fas");
  expect(await chosen("es", ["en-GB"], listed)).toBeUndefined();
});
