// Decorates what a move has already changed: nothing here delays the state, the hooks or the next input.

import * as board from "./board.js";
import * as layout from "./layout.js";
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
// An ending's last move is drawn before its flags or mines begin to appear.
const ENDING_PAUSE_MS = 150;
const LONGEST_ANIMATION_MS = 1100;
const RISE_MS = 260;
const reduced = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {Set<HTMLElement>} */
const moving = new Set();
/** @type {number[]} */
const timers = [];
let stopTimer = 0;

export function stopMotion() {
  for (const each of moving) each.removeAttribute("data-motion");
  moving.clear();
  timers.splice(0).forEach(clearTimeout);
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
 * @param {keyof typeof MOMENTS | "plant"} moment
 * @param {number} origin the square that it spreads from
 */
export function animate(moment, origin) {
  if (reduced.matches) return;
  if (moment === "plant" || moment === "lose") start(board.squares[origin], moment === "lose" ? "burst" : moment);
  if (moment === "plant") return;
  const { step, longest, states } = MOMENTS[moment];
  const { width, picture } = board;
  const candidates = moment === "open" ? board.lastChanged : Array.from(picture, (_, index) => index);
  const taking = candidates.filter((index) => index !== origin && states.test(picture[index]));
  if (moment === "open" && !taking.length) return;
  const distance = (/** @type {number} */ index) =>
    Math.hypot((index % width) - (origin % width), Math.floor(index / width) - Math.floor(origin / width));
  const nearest = taking
    .filter(isInView)
    .map((index) => [distance(index), index])
    .sort(([one], [other]) => one - other)
    .slice(0, MOST_ANIMATED);
  const perSquare = Math.min(step, longest / (nearest.at(-1)?.[0] ?? 1));
  const pause = moment === "open" ? 0 : ENDING_PAUSE_MS;
  // Starting a hundred animations in one frame would hold up the move, so each square waits its turn.
  for (const [far, index] of nearest) {
    const square = board.squares[index];
    if (board.lastChanged.includes(index)) start(square, "waiting");
    timers.push(window.setTimeout(() => board.picture[index] === picture[index] && start(square, moment), pause + far * perSquare));
  }
  if (moment === "win") timers.push(window.setTimeout(() => start(element("board"), moment), pause));
  clearTimeout(stopTimer);
  stopTimer = window.setTimeout(stopMotion, longest + LONGEST_ANIMATION_MS);
}

/** @type {{ x: number, y: number, size: number, shape: string } | undefined} where an unzoomed board was in play */
let inPlay;

// When a game ends on a phone, a tall board makes room for the card. It glides there, so that the eye can follow.
addEventListener("minesweeper-arranged", () => {
  const [was, isWhole] = [inPlay, layout.size <= layout.fit];
  const now = { x: layout.before[0], y: layout.top + layout.before[1], size: layout.size, shape: layout.shape() };
  inPlay = isWhole && !layout.isOver() ? now : undefined;
  if (!was || !isWhole || !layout.isOver() || was.shape !== now.shape || was.y === now.y || reduced.matches) return;
  const from = `translate(${was.x - now.x}px, ${was.y - now.y}px) scale(${was.size / now.size})`;
  element("board").animate({ transform: [from, "none"], transformOrigin: ["0 0", "0 0"] }, { duration: RISE_MS, easing: "ease-out" });
});
