// The loader's side of the starter, which plays while Pyodide downloads.

import { connect } from "../page/bridge.js";
import { isWaiting, pressPhase } from "../page/held.js";
import { takeKeptGame } from "../page/history.js";
import { host, visitText } from "../page/host.js";
import { folder, root, site } from "../page/site.js";
import { openStorage } from "../page/storage.js";
import { Downloads } from "./download.js";
import { expectProgress } from "./progress.js";

// The big download waits for the starter's files, but not through a longer silence than this.
const SILENCE_MS = 2500;
// Starting Pyodide blocks the page, so it waits for a pause. A player who makes none, or waits, gets it in any gap.
const [PAUSE_MS, GAP_MS, PATIENCE_MS] = [700, 40, 6000];

/** @type {{ answer: (event: string) => string, hand_over: () => string } | undefined} web/starter/main.py */
let starter;
/** From when it is asked for, until it fails. */
export let starterIsExpected = false;
const keptGame = takeKeptGame();
let [isPressed, lastInput, pyodideCameAt] = [false, -Infinity, 0];

/**
 * Resolves when the link is free for Pyodide. The starter begins to play a moment later, if it can.
 * @param {Promise<void>} recovered resolves once the storage may be used
 */
export function fetchStarter(recovered) {
  starterIsExpected = true;
  return new Promise((linkIsFree) => {
    const downloads = new Downloads();
    let silence = window.setTimeout(linkIsFree, SILENCE_MS);
    downloads.onProgress = () => {
      clearTimeout(silence);
      silence = window.setTimeout(linkIsFree, SILENCE_MS);
      if (!pyodideCameAt) expectProgress();
    };
    Promise.all([import(new URL(site.runtime.starter.url, folder).href), downloads.get(site.runtime.micropython)])
      .finally(() => linkIsFree(undefined))
      .then(([module, archive]) => Promise.all([module.load(archive), recovered]))
      .then(([main]) => {
        if (pyodideCameAt) return;
        starter = main.start(host, openStorage() ?? null, visitText(keptGame), root.lang.slice(0, 2));
        connect(answer);
      })
      .catch(giveUp);
  });
}

/** @type {import("../page/bridge.js").Python} */
function answer(event) {
  const [phase] = pressPhase(event);
  if (isPressed || phase === "down" || event[0] === "Key") lastInput = performance.now();
  isPressed = phase === "down" || (isPressed && phase !== "up" && phase !== "cancel");
  try {
    return starter?.answer(JSON.stringify(event));
  } catch (error) {
    giveUp(error);
  }
}

/** @param {unknown} cause */
function giveUp(cause) {
  console.warn(cause);
  if (starter) connect();
  dismissStarter();
}

export function dismissStarter() {
  [starter, starterIsExpected, isPressed] = [undefined, false, false];
}

export async function nextPause() {
  pyodideCameAt ||= performance.now();
  const needed = () => (isWaiting() || performance.now() - pyodideCameAt > PATIENCE_MS ? GAP_MS : PAUSE_MS);
  while (isPressed || performance.now() - lastInput < needed()) await new Promise((resolve) => setTimeout(resolve, GAP_MS));
}

/** What the next Python needs to go on with the game, or null. */
export function handOver() {
  return starter ? JSON.parse(starter.hand_over()) : document.documentElement.hasAttribute("data-ready") ? null : keptGame;
}
