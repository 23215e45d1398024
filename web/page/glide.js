// Whether the board is gliding on after a flick, in its own view or with the page that embeds it.

// A glide scrolls at every frame, where a jump scrolls once.
const LONGEST_FRAME_MS = 120;

let [last, beforeLast] = [-Infinity, -Infinity];

/** @param {number} time */
export function noteScroll(time) {
  [beforeLast, last] = [last, time];
}

/** @param {number} time */
export function isGliding(time) {
  return time - last < LONGEST_FRAME_MS && last - beforeLast < 2 * LONGEST_FRAME_MS;
}
