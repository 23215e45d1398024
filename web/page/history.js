// The address, and one entry in the browser's history for each step that Back can take.

import { site } from "./site.js";

// Safari throws past 100 calls in 30 s, and a frame shares them with its host page.
const CALL_EVERY_MS = 350;
const LONGEST_TRAVEL_MS = 1000;

// Entries that we made carry this. A link that is followed, even to this page, starts a new series.
let series = history.state?.series ?? Math.random();
let wantedDepth = 0;
let address = location.href;
let travelling = false;
let replacedAt = -Infinity;
let timer = 0;

const depthNow = () => (history.state?.series === series ? history.state.depth : 0);

function update() {
  if (travelling) return;
  clearTimeout(timer);
  let depth = depthNow();
  const wait = replacedAt + CALL_EVERY_MS - performance.now();
  try {
    if (location.href !== address && wait > 0) timer = window.setTimeout(update, wait);
    else if (location.href !== address) replace(depth);
    if (depth > wantedDepth) return travel(wantedDepth - depth);
    if (depth < wantedDepth && history.state?.series !== series) replace(0);
    while (depth < wantedDepth) history.pushState({ series, depth: ++depth }, "", address);
  } catch {
    timer = window.setTimeout(update, 3 * CALL_EVERY_MS);
  }
}

/** @param {number} depth */
function replace(depth) {
  replacedAt = performance.now();
  history.replaceState({ series, depth }, "", address);
}

/** @param {number} steps */
function travel(steps) {
  clearTimeout(timer);
  travelling = true;
  history.go(steps);
  // Where the browser has forgotten the earlier entries, it goes nowhere.
  timer = window.setTimeout(() => {
    [travelling, series] = [false, Math.random()];
    update();
  }, LONGEST_TRAVEL_MS);
}

/** @param {number} depth */
export function setDepth(depth) {
  // A frame leaves its host page's history alone.
  wantedDepth = parent === window ? depth : 0;
  queueMicrotask(update);
}

/** @param {string} fragment */
export function keepFragment(fragment) {
  address = address.split("#")[0] + fragment;
  queueMicrotask(update);
}

export function forgetGame() {
  const url = new URL(address);
  for (const name of [...url.searchParams.keys()]) if (site.gameParameters.includes(name.toLowerCase())) url.searchParams.delete(name);
  address = url.href;
  keepFragment("");
}

/**
 * Chrome skips all of a page's entries once it adds one in answer to Back, so none is ever added here for that.
 * @param {() => unknown} back
 * @param {(fragment: string) => unknown} navigated
 */
export function followHistory(back, navigated) {
  window.addEventListener("popstate", ({ state }) => {
    const steps = travelling ? 0 : wantedDepth - depthNow();
    [travelling, replacedAt] = [false, -Infinity];
    if (state?.series === series) {
      for (let step = 0; step < steps; step++) back();
    } else {
      [series, address] = [state?.series ?? Math.random(), location.href];
      navigated(location.hash);
    }
    update();
  });
}

/** @param {object} handOver a game that must outlast the reload that is about to happen */
export function keepAcrossReload(handOver) {
  history.replaceState({ ...history.state, handOver: { ...handOver, running_since: null } }, "");
}

export function takeKeptGame() {
  const { handOver = null, ...state } = history.state ?? {};
  if (handOver) history.replaceState(state, "");
  return handOver;
}
