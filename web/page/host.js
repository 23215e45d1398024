// The browser as Python's host: its clocks, its randomness, and how the page was opened. See app/engine/wire.py.

import { rejectedColours } from "./colours.js";
import { folder } from "./site.js";
import { browserLanguage } from "./words.js";

/** @param {number} unixTime */
function localTime(unixTime) {
  // The offset is asked for each time, since the device may have travelled.
  const ms = unixTime * 1000;
  return new Date(ms - new Date(ms).getTimezoneOffset() * 60_000).toISOString().slice(0, 19).replace("T", " ");
}

const unixTime = () => Math.max(0, Math.floor(Date.now() / 1000));

export const host = {
  monotonic_ms: () => performance.now(),
  unixTime,
  localTime,
  today: () => localTime(unixTime()).slice(0, 10),
  seed: () => Array.from(crypto.getRandomValues(new Uint8Array(8)), (byte) => byte.toString(16).padStart(2, "0")).join(""),
};

/** @param {unknown} handOver of the game that is going on already, or null */
export function visitText(handOver) {
  // Only Safari has `standalone`. An iPad calls itself a Mac, but no Mac has a touch screen.
  const isIos = /iPhone|iPad/.test(navigator.userAgent) || (/Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1);
  return JSON.stringify({
    site: folder.href,
    query: Object.fromEntries(new URLSearchParams(location.search)),
    fragment: location.hash,
    language: browserLanguage,
    rejected_colours: rejectedColours,
    touch: matchMedia("(any-pointer: coarse)").matches,
    mouse: matchMedia("(any-pointer: fine)").matches || !navigator.maxTouchPoints,
    can_vibrate: "vibrate" in navigator,
    installs_by_hand: !(Reflect.get(navigator, "standalone") ?? !isIos),
    is_installed: Boolean(Reflect.get(navigator, "standalone")) || matchMedia("(display-mode: standalone)").matches,
    hand_over: handOver,
  });
}
