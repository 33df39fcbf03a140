// Starts the app: its theme, its language, then the screen that the address asks for.
import { loadLanguage } from "./i18n/i18n.js";
import { followHistory, translate } from "./router.js";
import { keepKeysInCookie } from "./state/cookie.js";
import { onPreferences, preferences } from "./state/preferences.js";
import { reloadWhenEmptied } from "./state/storage.js";
import { unlockSoundOnGestures } from "./ui/gestures.js";
import { closeDialogsOnBack } from "./ui/history.js";
import { onDemand } from "./ui/notices.js";
import { ignoreSecondTaps } from "./ui/taps.js";

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

function applyLook() {
  document.documentElement.toggleAttribute("data-small-letters", preferences.smallLetters);
  document.documentElement.dataset.theme = preferences.theme || (systemIsDark.matches ? "dark" : "light");
}

// Not at the top level: every lazy chunk imports this one, and Safari mishandles a module that is still awaiting.
async function start() {
  applyLook();
  systemIsDark.onchange = applyLook;
  keepKeysInCookie();
  reloadWhenEmptied();
  closeDialogsOnBack();

  let { language } = preferences;
  await loadLanguage(language);

  onPreferences(() => {
    applyLook();
    if (language === preferences.language) return;
    language = preferences.language;
    onDemand(loadLanguage(language), translate);
  });

  ignoreSecondTaps();
  unlockSoundOnGestures();
  followHistory();
}

if (!document.documentElement.hasAttribute("data-too-old")) start();
