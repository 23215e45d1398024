// Decorates what a move has already changed: nothing here delays the state, the hooks or the next input.

import * as board from "./board.js";
import { element } from "./site.js";
import { isInView } from "./viewport.js";

// Beyond these, squares simply appear: the nearest are the ones that are watched.
const MOST_ANIMATED = 260;
/** For each moment: the delay for each square of distance, the longest delay, and which states take part. */
const MOMENTS = {
  open: { step: 22, longest: 300, states: /\d/ },
  win: { step: 26, longest: 520, states: /F/ },
  lose: { step: 70, longest: 900, states: /[*W]/ },
};
const LONGEST_ANIMATION_MS = 1100;
const reduced = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {Set<HTMLElement>} */
const moving = new Set();
let timer = 0;

export function stopMotion() {
  for (const each of moving) each.removeAttribute("data-motion");
  moving.clear();
}

/**
 * @param {HTMLElement} target
 * @param {string} moment
 */
function start(target, moment) {
  target.setAttribute("data-motion", moment);
  moving.add(target);
}

/**
 * @param {keyof typeof MOMENTS} moment
 * @param {number} origin the square that it spreads from
 */
export function animate(moment, origin) {
  const { step, longest, states } = MOMENTS[moment];
  const { width, picture } = board;
  const candidates = moment === "open" ? board.lastChanged : Array.from(picture, (_, index) => index);
  const taking = candidates.filter((index) => index !== origin && states.test(picture[index]));
  if (reduced.matches || (moment === "open" && !taking.length)) return;
  const distance = (/** @type {number} */ index) =>
    Math.hypot((index % width) - (origin % width), Math.floor(index / width) - Math.floor(origin / width));
  const nearest = taking
    .filter(isInView)
    .map((index) => [distance(index), index])
    .sort(([one], [other]) => one - other)
    .slice(0, MOST_ANIMATED);
  const perSquare = Math.min(step, longest / (nearest.at(-1)?.[0] ?? 1));
  for (const [far, index] of nearest) {
    board.squares[index].style.setProperty("--delay", `${Math.round(far * perSquare)}ms`);
    start(board.squares[index], moment);
  }
  if (moment !== "open") start(element("board"), moment);
  clearTimeout(timer);
  timer = window.setTimeout(stopMotion, longest + LONGEST_ANIMATION_MS);
}
