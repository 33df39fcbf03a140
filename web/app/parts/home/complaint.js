import { h, setAttributes, setText } from "../../ui/dom.js";

/**
 * The line beneath a field that says what went wrong.
 * @param {HTMLInputElement} input
 * @param {string} id
 */
export function complaint(input, id) {
  const element = h("p", { id, class: "problem", role: "alert" });
  setAttributes(input, { "aria-describedby": id });

  /**
   * @param {string} text
   * @param {boolean} aboutInput Whether typing something else would help.
   */
  function show(text, aboutInput) {
    setText(element, text);
    setAttributes(input, { "aria-invalid": aboutInput });
    if (aboutInput) input.focus();
    else if (text) element.scrollIntoView({ block: "nearest" });
  }
  return { element, show, clear: () => show("", false) };
}
