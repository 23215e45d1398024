// Where the player is looking. It survives turning, and is reported with a `minesweeper-viewed` event to be kept.
// Only our own view is scrolled: `scrollIntoView` would move a host page too.

import * as board from "./board.js";
import { noteScroll } from "./glide.js";
import * as layout from "./layout.js";
import { showMap } from "./map.js";
import { element } from "./site.js";

const REPORT_MS = 200;
const SQUARES_OF_MARGIN = 1.5;

const viewport = element("viewport");
/** @type {Map<string, number[]>} the middle of the view as column and row, by the board's shape */
const middles = new Map();
// As last heard of, since asking the element would force a layout.
let scrolled = [0, 0];
let arrangedAs = "";
let timer = 0;
/** @type {{ squares: number[], picture: string }} what was last pointed at, to stay clear of a tray that grows */
let revealed = { squares: [], picture: "" };
let last = { view: [0, 0], origin: [0, 0], size: 0 };

/** @param {number[]} pair of the unturned board, or of the screen: this swaps between the two */
function onScreen(pair) {
  return board.turned ? [pair[1], pair[0]] : pair;
}

/**
 * Its top left corner in the scrolled content.
 * @param {number} square
 */
function cornerOf(square) {
  return onScreen([square % board.width, Math.floor(square / board.width)]).map((at, axis) => layout.before[axis] + at * layout.size);
}

/** @param {number[]} wanted */
function scrollTo(wanted) {
  viewport.scrollTo(wanted[0], wanted[1]);
  scrolled = [viewport.scrollLeft, viewport.scrollTop];
  showWhereMoreLies();
}

/** The shadows lie on the board alone, and not on the empty page beside it. */
function showWhereMoreLies() {
  const starts = cornerOf(0).map((at, axis) => at - scrolled[axis]);
  const ends = cornerOf(board.squares.length - 1).map((at, axis) => at + layout.size - scrolled[axis]);
  const beyond = [0, 1].flatMap((axis) => [starts[axis] < -1, ends[axis] > layout.view[axis] + 1]);
  const sides = ["left", "right", "up", "down"].filter((_, at) => beyond[at]).join(" ");
  const more = element("more");
  if (more.className !== sides) more.className = sides;
  const [left, top] = starts.map((at) => Math.max(0, at));
  const [right, bottom] = ends.map((at, axis) => Math.min(at, layout.view[axis]));
  Object.assign(more.style, { left: `${left}px`, top: `${top}px`, width: `${right - left}px`, height: `${bottom - top}px` });
}

/** @param {number} square */
export function isInView(square) {
  return cornerOf(square).every((at, axis) => at + layout.size > scrolled[axis] && at < scrolled[axis] + layout.view[axis]);
}

/**
 * Scroll as little as will show them all, or the first if they do not all fit.
 * @param {number[]} squares
 */
export function reveal(squares) {
  revealed = { squares, picture: board.picture };
  if (!document.documentElement.dataset.scrolls) return;
  const corners = squares.map(cornerOf);
  const wanted = scrolled.map((at, axis) => {
    const starts = corners.map((corner) => corner[axis]);
    const [low, high] = [Math.min(...starts), Math.max(...starts) + layout.size];
    const [from, to] = high - low <= layout.view[axis] ? [low, high] : [starts[0], starts[0] + layout.size];
    const margin = Math.min(SQUARES_OF_MARGIN * layout.size, (layout.view[axis] - (to - from)) / 2);
    return Math.max(0, Math.min(Math.max(at, to + margin - layout.view[axis]), from - margin));
  });
  const before = scrolled;
  // Even a scroll to the same place would lay out every square that a move has just changed.
  if (wanted.some((at, axis) => at !== before[axis])) scrollTo(wanted);
  if (scrolled.some((at, axis) => at !== before[axis])) note();
}

/**
 * Go back to a view that was kept, unless this visit has its own of this board by now.
 * @param {number} pixels
 * @param {number} column
 * @param {number} row
 */
export function lookAt(pixels, column, row) {
  if (middles.has(layout.shape())) return;
  middles.set(layout.shape(), [column, row]);
  arrangedAs = "";
  if (layout.isDesktop()) layout.arrange();
  else layout.zoomTo(pixels);
}

/** After the player has zoomed or scrolled. */
export function note() {
  scrolled = [viewport.scrollLeft, viewport.scrollTop];
  showWhereMoreLies();
  showMap(scrolled);
  const middle = scrolled.map((at, axis) => (at + layout.view[axis] / 2 - layout.before[axis]) / layout.size);
  middles.set(layout.shape(), onScreen(middle));
  clearTimeout(timer);
  timer = window.setTimeout(report, REPORT_MS);
}

function report() {
  timer = 0;
  const desktop = layout.isDesktop();
  const pixels = desktop && layout.zoomed() === layout.fit ? 0 : layout.zoomed() || (desktop ? Number(document.documentElement.dataset.square) : 0);
  const middle = middles.get(layout.shape());
  if (middle) dispatchEvent(new CustomEvent("minesweeper-viewed", { detail: [pixels, ...middle, desktop] }));
}

function keepMiddle() {
  const now = `${layout.shape()} ${board.turned} ${innerWidth} ${innerHeight}`;
  const hasShrunk = layout.view.some((length, axis) => length < last.view[axis]);
  const origin = [layout.before[0], layout.top + layout.before[1]];
  const shift = origin.map((at, axis) => (layout.size === last.size ? at - last.origin[axis] : 0));
  last = { view: layout.view, origin, size: layout.size };
  showWhereMoreLies();
  if (now === arrangedAs) {
    // The tray has changed the room round the board, and the squares must stay where they were.
    if (shift.some(Boolean)) scrollTo(scrolled.map((at, axis) => at + shift[axis]));
    if (hasShrunk && revealed.picture === board.picture) reveal(revealed.squares);
    return;
  }
  arrangedAs = now;
  const middle = middles.get(layout.shape());
  scrollTo(middle ? onScreen(middle).map((at, axis) => layout.before[axis] + at * layout.size - layout.view[axis] / 2) : layout.firstScroll);
  if (revealed.picture === board.picture && element("board").hasAttribute("data-dimmed")) reveal(revealed.squares);
}

/** @param {Event} event */
function onScroll({ timeStamp }) {
  // Our own scrolling, as after a turn, may have met an edge. It must not replace the place that the player chose.
  if (viewport.scrollLeft === scrolled[0] && viewport.scrollTop === scrolled[1]) return;
  noteScroll(timeStamp);
  note();
}

export function followLayout() {
  addEventListener("minesweeper-arranged", keepMiddle);
  addEventListener("resize", layout.arrange);
  viewport.addEventListener("scroll", onScroll, { passive: true });
  addEventListener("pagehide", () => timer && (clearTimeout(timer), report()));
  layout.arrange();
}
