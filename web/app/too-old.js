// Tells a browser that cannot run the app that it is too old. Such a browser may not load
// the app's modules at all, so this plain script stands alone, with its own messages.
const TOO_OLD = {
  en: "This browser is too old for the game. It needs Safari 15.4, Chrome 100, Firefox 115 or newer.",
  es: "Este navegador es demasiado antiguo para el juego. Hace falta Safari 15.4, Chrome 100, Firefox 115 o posterior.",
  fr: "Ce navigateur est trop ancien pour le jeu. Il faut Safari 15.4, Chrome 100, Firefox 115 ou plus récent.",
  de: "Dieser Browser ist zu alt für das Spiel. Es braucht Safari 15.4, Chrome 100, Firefox 115 oder neuer.",
};

// Of all that the app uses, these two came last.
if (!("HTMLDialogElement" in window && "throwIfAborted" in AbortSignal.prototype)) {
  const page = document.documentElement;
  const notice = /** @type {Element} */ (document.querySelector(".loading"));
  page.lang = page.dataset.language || "en";
  page.setAttribute("data-too-old", "");
  notice.textContent = TOO_OLD[/** @type {keyof typeof TOO_OLD} */ (page.lang)];
}
