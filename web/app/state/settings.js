// What the server declares about each setting. The page keeps no copy of it.
/** @import { Settings } from "../net/protocol.js" */
import rules from "../net/rules.json";

/** @typedef {keyof typeof rules.settings & keyof Settings} SettingName */

/** @type {Record<SettingName, { range?: number[], modes?: string[], inRound?: boolean }>} */
const declared = rules.settings;

/**
 * @param {string} mode
 * @param {SettingName} name
 */
export const modeUses = (mode, name) => declared[name].modes?.includes(mode) ?? true;

/**
 * A setting's value, unless the mode takes no notice of it.
 * @template {SettingName} Name
 * @param {Settings} settings
 * @param {Name} name
 */
export const inForce = (settings, name) => (modeUses(settings.mode, name) ? settings[name] : undefined);

/** @param {SettingName} name */
export const changesInRound = (name) => Boolean(declared[name].inRound);

/** Every value that a numeric setting may have. @param {SettingName} name */
export function valuesOf(name) {
  const [low, high] = declared[name].range ?? [0, 0];
  return Array.from({ length: high - low + 1 }, (_, index) => low + index);
}
