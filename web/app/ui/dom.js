// Builds and updates elements. A string child always becomes a text node, never markup.

/** @typedef {Record<string, string | number | boolean | undefined | ((event: any) => unknown)>} Attributes */
/** @typedef {Node | string | false | null | undefined} Child */

/**
 * `true` sets an empty attribute, `false` and `undefined` remove one, and a function listens: `onclick`.
 * @param {Element} element
 * @param {Attributes} attributes
 */
export function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    const text = value === true && !name.startsWith("aria-") ? "" : `${value}`;
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value === false || value === undefined) element.removeAttribute(name);
    else if (element.getAttribute(name) !== text) element.setAttribute(name, text);
  }
}

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function fill(element, attributes, children) {
  setAttributes(element, attributes);
  for (const child of children) if (child) element.append(child);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export const h = (tag, attributes = {}, ...children) => fill(document.createElement(tag), attributes, children);

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/**
 * Leaves equal text alone, so that a selection survives and a live region stays quiet.
 * @param {Node} node
 * @param {string} text
 */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/**
 * Keeps a container's children in step with a list, reusing the child of each key.
 * @template Item
 * @param {Element} container
 * @param {(item: Item) => unknown} keyOf
 * @param {(item: Item) => { element: Element, update?: (item: Item) => void }} create
 * @returns {(items: Item[]) => void}
 */
export function keyedList(container, keyOf, create) {
  /** @type {Map<unknown, ReturnType<typeof create>>} */
  const rows = new Map();
  return (items) => {
    const keys = new Set(items.map(keyOf));
    for (const [key, row] of rows) {
      if (!keys.has(key) && rows.delete(key)) row.element.remove();
    }
    items.forEach((item, index) => {
      const row = rows.get(keyOf(item)) ?? create(item);
      rows.set(keyOf(item), row);
      row.update?.(item);
      const occupant = container.children[index] ?? null;
      if (occupant !== row.element) container.insertBefore(row.element, occupant);
    });
  };
}

/**
 * Redraws an element's children only when what they show has changed.
 * @template Shown
 * @param {HTMLElement} element
 * @param {(shown: Shown) => Element[]} draw
 */
export function redrawn(element, draw) {
  let drawn = "";
  /** @param {Shown} shown */
  return (shown) => {
    if (drawn === JSON.stringify(shown)) return;
    drawn = JSON.stringify(shown);
    element.replaceChildren(...draw(shown));
  };
}
