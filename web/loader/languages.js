// The catalogues of translations. One comes with the runtime, and the others once the game is up.

import { root, site } from "../page/site.js";

/** @type {Map<string, Uint8Array>} */
const arrived = new Map();
/** @type {Map<string, Promise<void>>} */
const asked = new Map();
/** @type {import("./download.js").Downloads | undefined} */
let source;
let lastFailed = "";

/** @param {string} language */
function fetchCatalogue(language) {
  const file = site.runtime[`language-${language}`];
  if (!file || !source) return undefined;
  const keep = async (/** @type {Response} */ response) => void arrived.set(language, new Uint8Array(await response.arrayBuffer()));
  const pending = asked.get(language) ?? source.get(file).then(keep);
  asked.set(language, pending);
  pending.catch(() => asked.delete(language));
  return pending;
}

/** @param {import("./download.js").Downloads} downloads */
export function fetchLanguageInUse(downloads) {
  source = downloads;
  asked.clear();
  return fetchCatalogue(root.lang.split("-")[0]);
}

export function fetchOtherLanguages() {
  return Promise.allSettled(Object.keys(site.languages).map(fetchCatalogue));
}

/**
 * Compressed. One that is not here yet is announced by a `minesweeper-language` event when it comes.
 * It is asked for again after every input, so its failure is announced only once.
 * @param {string} language
 */
export function catalogue(language) {
  const announce = () => dispatchEvent(new Event("minesweeper-language"));
  const announceFailure = () => {
    const isNews = lastFailed !== language;
    lastFailed = language;
    if (isNews) dispatchEvent(new Event("minesweeper-language-failed"));
  };
  if (!arrived.has(language)) fetchCatalogue(language)?.then(announce, announceFailure);
  return arrived.get(language);
}
