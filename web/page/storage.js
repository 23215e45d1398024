// This site's part of the browser's storage. Blocked or full, it fails quietly.

import { store } from "./journal.js";
import { folder, query } from "./site.js";

// Sites can share an origin, so everything that we store is named after our folder.
export const storagePrefix = `minesweeper:${folder.pathname}:`;

/** Each embed keeps its games under a prefix of its own. */
export const embedPrefix = /^[\p{L}\p{N}]+$/u.test(query.embed ?? "") ? `embed.${query.embed}.` : "";

const keysFrom = (/** @type {string} */ prefix) => Object.keys(localStorage).filter((key) => key.startsWith(storagePrefix + prefix));

/** Undefined where site data is blocked: merely reading `localStorage` throws there. */
export function openStorage() {
  try {
    localStorage.getItem(storagePrefix);
  } catch {
    return undefined;
  }
  return {
    read: (/** @type {string} */ key) => localStorage.getItem(storagePrefix + key) ?? false,
    /**
     * False where there is no room.
     * @param {string} key
     * @param {string} text
     */
    write(key, text) {
      try {
        store(storagePrefix + key, text);
        return true;
      } catch {
        return false;
      }
    },
    erase: (/** @type {string} */ key) => store(storagePrefix + key, null),
    names: (prefix = "") => JSON.stringify(keysFrom(prefix).map((key) => key.slice(storagePrefix.length))),
    used: () => keysFrom("").reduce((sum, key) => sum + key.length + `${localStorage.getItem(key)}`.length, 0),
  };
}

/**
 * Empty for a document that is absent, damaged or of another version.
 * @param {string} key
 */
export function stored(key) {
  try {
    const document = JSON.parse(localStorage.getItem(storagePrefix + key) ?? "");
    return document.version === 1 ? document : {};
  } catch {
    return {};
  }
}
