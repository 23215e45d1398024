// Facts about this copy of the site, and about this visit.

import { lowerCased } from "./address.js";

/**
 * @typedef {import("./address.js").Tables & { version: string, runtime: Record<string, import("../loader/cache.js").SiteFile>,
 *   states: Record<string, string>, names: Record<string, string>, squares: number[], gameParameters: string[],
 *   starterModes: string[], sizelessModes: string[], largestFile: number }} Site tools/site/facts.py writes it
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

export const query = lowerCased(location.search);

export const embedded = Boolean(query.embed) && parent !== window;

/** A frame may start without being touched, and must then leave the focus with its host page. */
export const mayTakeFocus = () => parent === window || document.hasFocus();
