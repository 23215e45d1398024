// A small map of a zoomed board, with the part in view outlined. It shows while the board moves.

import * as board from "./board.js";
import * as layout from "./layout.js";
import { element } from "./site.js";

const LONGEST_SIDE = 84;
const SHOWN_MS = 900;

const [map, outline] = ["map", "map-view"].map(element);
const canvas = /** @type {HTMLCanvasElement} */ (element("map-squares"));
let timer = 0;

/** One pixel for each square that is not open. */
function drawSquares() {
  [canvas.width, canvas.height] = board.turned ? [board.height, board.width] : [board.width, board.height];
  const scale = LONGEST_SIDE / Math.max(canvas.width, canvas.height);
  Object.assign(canvas.style, { width: `${canvas.width * scale}px`, height: `${canvas.height * scale}px` });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.fillStyle = getComputedStyle(canvas).color;
  for (const { index = 0 } of board.picture.matchAll(/\D/g)) {
    const place = [index % board.width, Math.floor(index / board.width)];
    const [x, y] = board.turned ? place.reverse() : place;
    pen.fillRect(x, y, 1, 1);
  }
}

function hide() {
  timer = 0;
  map.removeAttribute("data-on");
}

/** @param {number[]} scrolled how far the view is, across and down */
export function showMap(scrolled) {
  const wasHidden = !timer;
  clearTimeout(timer);
  if (layout.size <= layout.fit) return hide();
  if (wasHidden) drawSquares();
  const [[left, right], [top, bottom]] = [canvas.width, canvas.height].map((count, axis) => {
    const start = scrolled[axis] - layout.before[axis];
    const shares = [start, start + layout.view[axis]].map((at) => at / (count * layout.size));
    return [shares[0], 1 - shares[1]].map((share) => `${100 * Math.max(0, share)}%`);
  });
  Object.assign(outline.style, { left, right, top, bottom });
  map.setAttribute("data-on", "");
  timer = window.setTimeout(hide, SHOWN_MS);
}
