/** The screen's fields, by their form's class and their order, so that a secret word never lands in the chat box. */
function textFields() {
  const fields = /** @type {NodeListOf<HTMLInputElement>} */ (
    document.querySelectorAll("#app :is(input, textarea):not([readonly])")
  );
  /** @type {Map<string, HTMLInputElement[]>} */
  const byForm = new Map();
  for (const field of fields) {
    const form = field.form?.className ?? "";
    byForm.set(form, [...(byForm.get(form) ?? []), field]);
  }
  return byForm;
}

/**
 * Notes what has been typed on a screen that is about to be built again.
 * @returns {() => void} Types it into the new screen's fields.
 */
export function keepDrafts() {
  const before = textFields();
  return () => {
    for (const [form, fields] of textFields()) {
      const drafts = before.get(form);
      if (drafts?.length !== fields.length) continue;
      fields.forEach((field, index) => {
        if (field.value === drafts[index].value) return;
        field.value = drafts[index].value;
        field.dispatchEvent(new Event("input", { bubbles: true }));
      });
    }
  };
}
