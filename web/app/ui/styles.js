import { withMessages } from "../i18n/i18n.js";
import { h } from "./dom.js";

/** @type {Map<string, Promise<unknown>>} */
const sheets = new Map();

/**
 * Loads the sheet that the server joins from styles/NAME/, once.
 * @param {string} name
 */
function loadStyles(name) {
  const loading =
    sheets.get(name) ??
    new Promise((onload, onerror) => {
      const { href } = new URL(`../styles/${name}.css`, import.meta.url);
      document.head.append(h("link", { rel: "stylesheet", href, onload, onerror }));
    });
  sheets.set(name, loading);
  return loading;
}

/**
 * Resolves to a lazy module once its styles and messages are there too. All travel at the same time.
 * The sheet "later" always comes, and first: it has what lazy modules share.
 * @template Module
 * @param {string} name
 * @param {Promise<Module>} loading
 */
export const withStyles = async (name, loading) =>
  (await Promise.all([withMessages(loading), loadStyles("later"), loadStyles(name)]))[0];
