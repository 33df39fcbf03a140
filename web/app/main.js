document.querySelector("#app")?.replaceChildren("Hangman");
