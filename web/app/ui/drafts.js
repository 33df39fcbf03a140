const textFields = () =>
  /** @type {NodeListOf<HTMLInputElement>} */ (document.querySelectorAll("#app :is(input, textarea):not([readonly])"));

/**
 * Notes what has been typed on a screen that is about to be built again.
 * @returns {() => void} Types it into the new screen's fields.
 */
export function keepDrafts() {
  const drafts = Array.from(textFields(), (field) => field.value);
  return () => {
    const fields = textFields();
    // Fields are told apart by their order, and a secret word must never land in the chat box.
    if (fields.length !== drafts.length) return;
    fields.forEach((field, index) => {
      if (field.value === drafts[index]) return;
      field.value = drafts[index];
      field.dispatchEvent(new Event("input", { bubbles: true }));
    });
  };
}
