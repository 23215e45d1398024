// The loader's side of the starter, which plays while Pyodide downloads. A site may be built without one.

import { element, folder, root, site } from "../page/site.js";
import { words } from "../page/words.js";
import { Downloads } from "./download.js";
import { tellHost } from "./host.js";
import { inbox, keep, leftInInbox, newestInInbox, shown } from "./inbox.js";
import { expectProgress } from "./progress.js";
import { embedPrefix, storedSettings, storedUnder } from "./storage.js";
import { isWaiting, repeatRequest } from "./waiting.js";

/**
 * @typedef {ReturnType<typeof import("../page/index.js").startPage>} Page
 * @typedef {ReturnType<typeof lend>} Lent
 * @typedef {object} Starter
 * @property {<T>(work: () => T | Promise<T>) => Promise<T>} atPause does work between presses, with the clock held
 * @property {() => number} cursor
 * @property {() => void} stop
 */

// The big download waits for the starter's files, but not through a longer silence than this.
const SILENCE_MS = 2500;
const [CLASSIC] = site.firstSlot.split(".");

/** @type {Starter | undefined} */
export let starter;
/** From when it is asked for, until it fails. */
export let starterIsExpected = false;
let tooLate = false;

/** @type {Record<string, (...parts: any[]) => unknown>} the starter's effects that page/screen.js does not have */
const EFFECTS = {
  Save: keep,
  TellHost: tellHost,
  Vibrate: (ms) => navigator.vibrate?.(ms),
  ForgetAddress() {
    history.replaceState(null, "", location.pathname + location.search);
    element("mode-name").textContent = words[CLASSIC];
  },
};

/**
 * The starter's bundle must use the page's own copy of these, so it is handed them.
 * @param {Page} page
 */
function lend(page) {
  return {
    ...page,
    isWaiting,
    visit: () => ({
      slot: page.firstPaint.slot,
      link: /^#board/i.test(location.hash) ? location.hash : "",
      inbox: leftInInbox(),
      saved: storedUnder(`${embedPrefix}game.`).map(([slot]) => slot),
      settings: storedSettings(),
    }),
    /**
     * @param {unknown[]} changes
     * @param {[string, ...any[]][]} effects
     */
    show(changes, effects) {
      const worded = effects.map((effect) => (effect[0] === "AnnounceWord" ? ["Announce", words[effect[1]]] : effect));
      page.applyAnswer(JSON.stringify([changes, worded.filter(([name]) => !(name in EFFECTS))]));
      for (const [name, ...parts] of effects) EFFECTS[name]?.(...parts);
    },
    /** @param {unknown} cause */
    giveUp(cause) {
      console.warn(cause);
      starterIsExpected = false;
      root.removeAttribute("data-playable");
    },
  };
}

/**
 * A game that the app saved is left for the app to resume.
 * @param {Page["firstPaint"]} firstPaint
 */
function canHelp({ slot, saved, picture }) {
  const untouched = !saved || (element("board").dataset.status === "new" && !/[^.]/.test(picture));
  const isPlain = [CLASSIC, site.shared].includes(slot.split(".")[0]);
  return isPlain && (untouched || newestInInbox((each) => each === slot) !== undefined);
}

/**
 * Resolves when the link is free for Pyodide. The starter begins to play a moment later, if it can.
 * @param {Page} page
 */
export function fetchStarter(page) {
  const { starter: script, micropython } = site.runtime;
  if (!script || !canHelp(page.firstPaint)) return undefined;
  starterIsExpected = true;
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
        root.toggleAttribute("data-playable", true);
        starter = begin(lend(page));
        repeatRequest();
      })
      .catch((error) => tooLate || lend(page).giveUp(error));
  });
}

/**
 * @template T
 * @param {() => T | Promise<T>} work
 */
export async function atPause(work) {
  tooLate = true;
  return starter ? starter.atPause(work) : work();
}

/** What the app needs to go on where the starter is, as JSON. */
export function handOver() {
  const flagging = element("mode").getAttribute("aria-pressed") === "true";
  return JSON.stringify(starter && shown ? { inbox, shown, cursor: starter.cursor(), flagging } : {});
}

export function dismissStarter() {
  starter?.stop();
  starter = undefined;
}
