// The loader's side of the starter, which plays while Pyodide downloads. A site may be built without one.

import { folder, root, site } from "../page/site.js";
import { words } from "../page/words.js";
import { Downloads } from "./download.js";
import { tellHost } from "./host.js";
import { expectProgress } from "./progress.js";
import { shelf, store, storedUnder } from "./storage.js";
import { isWaiting, repeatRequest } from "./waiting.js";

/**
 * @typedef {object} Starter
 * @property {<T>(work: () => T | Promise<T>) => Promise<T>} atPause does work between presses, with the clock held
 * @property {() => string} handOver the games, cursor and mode, as JSON
 * @property {() => boolean} survivesReload
 * @property {() => void} stop
 */

// The big download waits for the starter's files, but not through a longer silence than this.
const SILENCE_MS = 2500;

/** @type {Starter | undefined} */
export let starter;
let tooLate = false;

/** What the starter's bundle is lent, since it must share the page's own copy of these. */
export const lent = { shelf, store, storedUnder, tellHost, isWaiting, word: (/** @type {string} */ name) => words[name] };

/** Resolves when the link is free for Pyodide. The starter begins to play a moment later, if it can. */
export function fetchStarter() {
  const { starter: script, micropython } = site.runtime;
  if (!script || !wanted()) return undefined;
  return new Promise((linkIsFree) => {
    const downloads = new Downloads();
    let silence = window.setTimeout(linkIsFree, SILENCE_MS);
    downloads.onProgress = () => {
      clearTimeout(silence);
      silence = window.setTimeout(linkIsFree, SILENCE_MS);
      if (!tooLate) expectProgress();
    };
    Promise.all([import(new URL(script.url, folder).href), downloads.get(micropython)])
      .finally(() => linkIsFree(undefined))
      .then(([module, archive]) => module.prepare(archive))
      .then((begin) => {
        if (tooLate) return;
        starter = begin(lent);
        if (!starter) return;
        root.toggleAttribute("data-playable", true);
        repeatRequest();
      })
      .catch((error) => console.warn(error));
  });
}

function wanted() {
  return true;
}

/**
 * @template T
 * @param {() => T | Promise<T>} work
 */
export async function atPause(work) {
  tooLate = true;
  return starter ? starter.atPause(work) : work();
}

export function handOver() {
  return starter?.handOver();
}

export function dismissStarter() {
  starter?.stop();
  starter = undefined;
}
