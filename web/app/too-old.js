// Tells a browser that cannot run the app that it is too old. Such a browser may not load
// the app's modules at all, so this plain script stands alone, and the page brings its message.

// Of all that the app uses, these two came last.
if (!("HTMLDialogElement" in window && "throwIfAborted" in AbortSignal.prototype)) {
  const notice = /** @type {Element} */ (document.querySelector(".loading"));
  document.documentElement.setAttribute("data-too-old", "");
  notice.textContent = notice.getAttribute("data-if-too-old");
}
