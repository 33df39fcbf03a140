// Back closes a dialog, and does not leave the screen: a dialog has an entry of its own in the history.
// Closing it another way leaves the entry, since going back takes a moment in which the page may move on.
// The next dialog or address takes such a spare entry over, and Back passes through it.

/** The address, while the present entry is a dialog's. */
let dialogEntry = "";

function noteEntry() {
  dialogEntry = history.state?.dialog ? location.href : "";
}

const openDialogs = () => /** @type {HTMLDialogElement[]} */ ([...document.querySelectorAll("dialog[open]")]);

/**
 * @param {object | null} state
 * @param {URL} [address]
 */
export function pushEntry(state, address) {
  history[dialogEntry === location.href ? "replaceState" : "pushState"](state, "", address);
  noteEntry();
}

const pushDialogEntry = () => pushEntry({ ...history.state, dialog: true });

/** @param {HTMLDialogElement} dialog */
export function showUntilBack(dialog) {
  document.body.append(dialog);
  dialog.showModal();
  pushDialogEntry();
}

export function closeDialogsOnBack() {
  noteEntry();
  addEventListener("popstate", () => {
    const leftDialogEntry = dialogEntry === location.href;
    noteEntry();
    if (!leftDialogEntry) return;
    const topmost = openDialogs().pop();
    if (topmost) topmost.close();
    else history.back();
    if (openDialogs().length > 0) pushDialogEntry();
  });
}
