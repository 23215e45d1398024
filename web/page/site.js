// Facts about this copy of the site, and about this visit.

/**
 * @typedef {{ url: string, bytes: number, hash: string }} SiteFile
 * @typedef {{ version: string, runtime: Record<string, SiteFile>, sizes: Record<string, string>,
 *   languages: string[], themes: string[], states: Record<string, string>, difficulties: string[], squares: number[],
 *   modes: Record<string, { dated: boolean }>, firstSlot: string, shared: string, scenesByMode: string[] }} Site
 */

/** @param {string} id */
export function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} id of a JSON block that the build wrote into the page */
export function data(id) {
  return JSON.parse(element(id).textContent ?? "");
}

export const root = document.documentElement;

/** @type {Site} */
export const site = data("site");

export const folder = new URL(".", location.href);

// Sites can share an origin, so everything that we store is named after our folder.
export const storagePrefix = `minesweeper:${folder.pathname}:`;

export const query = Object.fromEntries(
  [...new URLSearchParams(location.search)].map(([name, value]) => [name.toLowerCase(), value.trim().toLowerCase()]),
);

export const embedded = Boolean(query.embed) && parent !== window;
