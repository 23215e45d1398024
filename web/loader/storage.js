// This site's part of the browser's storage, for the loader. Blocked or full, it fails quietly.

import { query, storagePrefix } from "../page/site.js";

/** Each embed keeps its games under a prefix of its own. */
export const embedPrefix = /^[a-z\d]+$/.test(query.embed ?? "") ? `embed.${query.embed}.` : "";

/**
 * @param {string} prefix
 * @returns {[string, string][]} the rest of each key that has it, and its text
 */
export function storedUnder(prefix) {
  const start = storagePrefix + prefix;
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(start));
    return keys.map((key) => [key.slice(start.length), localStorage.getItem(key) ?? ""]);
  } catch {
    return [];
  }
}

/**
 * One that is damaged, or of another version, is left to the app.
 * @param {() => string | null} read
 */
function parsed(read) {
  try {
    const document = JSON.parse(read() ?? "");
    return document.version === 1 ? document : undefined;
  } catch {
    return undefined;
  }
}

/** @param {string} prefix */
export function documentsUnder(prefix) {
  return storedUnder(prefix).flatMap(([, text]) => parsed(() => text) ?? []);
}

/** @param {string} key */
export function stored(key) {
  return parsed(() => localStorage.getItem(storagePrefix + key)) ?? {};
}

export function storedSettings() {
  return { ...stored("settings"), ...stored("preferences") };
}

/**
 * Says whether it worked.
 * @param {string} key
 * @param {string | null} text or null to remove it
 */
export function store(key, text) {
  try {
    if (text === null) localStorage.removeItem(storagePrefix + key);
    else localStorage.setItem(storagePrefix + key, text);
    return true;
  } catch {
    return false;
  }
}

/** Bringing a long text into Python is slow, so the one that it wrote last is compared here. */
export const lastWritten = {
  text: "",
  /**
   * @param {string} key
   * @param {string} text
   */
  write(key, text) {
    localStorage.setItem(key, text);
    this.text = text;
  },
  /**
   * True in place of a text that equals it.
   * @param {string} key
   */
  read(key) {
    const text = localStorage.getItem(key);
    return text === this.text || text;
  },
};
