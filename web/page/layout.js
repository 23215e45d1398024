// Fits the board and its tray into the window. CSS does the rest from the values set here.
// In a game and its review, the size of a square never depends on the tray: the view gives way, and scrolls.

import { tellParentPage } from "../loader/embedding.js";
import * as board from "./board.js";
import { EMBEDDED_BARS, embeddedSize, MARGIN, needsTurning } from "./geometry.js";
import { element, embedded, root, site } from "./site.js";
import { words } from "./words.js";

const LARGEST_SQUARE = 64;
const LARGEST_DESKTOP_SQUARE = { game: 68, other: 92 };
const SMALLEST_PLAYABLE_SQUARE = 14;
const SCROLLED_SQUARE = 26;
const ZOOMABLE_BELOW = 30;
// Kept free by the board where that costs little, so that a hint or a result needs no scrolling.
const USUAL_TRAY = 224;
const SMALLEST_SQUARE_BESIDE_TRAY = 24;
const SIDE_TRAY = { least: 224, most: 330, desktopShare: 0.26 };
// Around a board whose squares are large enough to spare it.
const ROOMY = { square: 30, margin: 12, desktopMargin: 20 };
const OPTIONAL_TRAY = 56;
const WIDE_BOARD = 1.3;
const LOWEST_WINDOW_WITH_BARS = 480;
const NARROWEST_WIDE_WINDOW = 900;
const EMBEDDED_DIALOG = 520;

const [stage, tray, panel] = ["stage", "tray", "panel"].map(element);

/** The size of a square when the whole board is in view, and as it is drawn. */
export let fit = 0;
export let size = 0;
/** The view's width and height, and the room before the board in each direction. */
export let view = [0, 0];
export let before = [0, 0];
/** @type {Map<string, number>} the size of a square that the player has zoomed to, by the board's shape */
const zooms = new Map();
// A card keeps its greatest size, so that nothing jumps as its sentences change.
let tallest = { size: 0, of: "" };
let arrangedShape = "";

export function shape() {
  return `${board.width}x${board.height}`;
}

export function isDesktop() {
  return root.dataset.layout === "wide";
}

/** @param {number} pixels for a square, or 0 for the usual size */
export function zoomTo(pixels) {
  zooms.set(shape(), pixels);
  arrange();
}

export function zoomed() {
  return zooms.get(shape()) ?? 0;
}

/** The desktop's remembered size has changed. A zoom that caused the change may go beyond it. */
export function followSetting() {
  const [setting, zoom] = [Number(root.dataset.square), zoomed()];
  const agrees = setting ? Math.abs(zoom - setting) < 1 || (zoom > setting && setting === site.squares[1]) : zoom === fit;
  if (!isDesktop()) return;
  zooms.clear();
  if (agrees) zooms.set(shape(), zoom);
}

const mayTurn = () => !/position|diagram/.test(`${root.dataset.scene}`);

function chooseLayout() {
  if (embedded || innerHeight >= innerWidth) return "stacked";
  if (innerHeight < LOWEST_WINDOW_WITH_BARS) return "rails";
  return innerWidth >= NARROWEST_WIDE_WINDOW && !matchMedia("(pointer: coarse)").matches ? "wide" : "stacked";
}

/**
 * @param {number[]} room width and height, in pixels
 * @param {number[]} squares across and down
 */
function squareThatFits(room, squares, margin = MARGIN) {
  const largest = isDesktop() ? LARGEST_DESKTOP_SQUARE[root.hasAttribute("data-steady") ? "game" : "other"] : LARGEST_SQUARE;
  const exact = Math.min(largest, ...room.map((length, axis) => (length - 2 * margin) / squares[axis]));
  // Whole device pixels keep every gap the same width.
  return Math.max(1, Math.floor(exact * devicePixelRatio)) / devicePixelRatio;
}

/**
 * How long the tray is, and how much it takes from the view.
 * @param {number} axis along which it follows the board: 0 across, 1 down
 */
function measureTray(axis) {
  tray.hidden = false;
  const length = axis ? tray.offsetHeight : tray.offsetWidth * Math.sign(tray.offsetHeight);
  const isOptional = element("notice").hidden && (panel.dataset.kind ?? "optional") === "optional";
  const of = `${root.dataset.scene} ${element("notice").hidden} ${innerWidth} ${innerHeight}`;
  const keeps = root.dataset.scene !== "play" && tallest.of === of;
  tallest = { size: Math.max(length, keeps ? tallest.size : 0), of };
  return { length, isOptional, taken: isOptional && !embedded ? 0 : tallest.size };
}

/** Announces itself with a `minesweeper-arranged` event on the window. */
export function arrange() {
  const layout = chooseLayout();
  root.dataset.layout = layout;
  board.turn(mayTurn() && (embedded || innerHeight > innerWidth) && needsTurning(board.width, board.height, innerWidth, embedded));
  const squares = board.turned ? [board.height, board.width] : [board.width, board.height];
  const steady = root.hasAttribute("data-steady");
  const desktop = isDesktop();
  const beside = desktop || layout === "rails";
  const axis = beside ? 0 : 1;
  root.dataset.tray = beside ? "side" : "column";
  // New squares would be styled for the measuring, and then again at their size.
  element("board").hidden = arrangedShape !== shape();
  const room = [stage.clientWidth, stage.clientHeight];
  const spare = desktop ? room[0] * SIDE_TRAY.desktopShare : steady ? room[0] - squares[0] * squareThatFits(room, squares) - 2 * MARGIN : room[0] / 2;
  const sideTray = Math.floor(Math.min(Math.max(spare, SIDE_TRAY.least), SIDE_TRAY.most));
  setLengths({ "side-tray": sideTray });
  tray.style.maxHeight = "";
  const { length, isOptional, taken } = measureTray(axis);
  if (embedded) room[1] = askParentForRoom(taken);
  const less = (/** @type {number} */ amount) => room.map((each, index) => each - (index === axis ? amount : 0));

  // Room is kept for the tray from the start wherever the squares can afford it, so that it never hides any.
  const wanted = desktop ? sideTray : embedded || !steady ? taken : beside ? sideTray : USUAL_TRAY;
  const withTray = squareThatFits(less(wanted), squares);
  const isWideOnRails = layout === "rails" && squares[0] >= squares[1] * WIDE_BOARD;
  const affords = withTray >= Math.min(SMALLEST_SQUARE_BESIDE_TRAY, squareThatFits(room, squares));
  const usual = desktop || embedded || !steady || affords || (beside && !isWideOnRails) ? wanted : 0;
  const isRoomy = !embedded && squareThatFits(less(usual), squares, ROOMY.margin) >= ROOMY.square;
  const margin = desktop ? ROOMY.desktopMargin : isRoomy ? ROOMY.margin : MARGIN;
  fit = squareThatFits(less(usual), squares, margin);
  view = less(taken);

  // Too small to play, a board starts as wide as the screen if that is enough, and else scrolls both ways.
  const asWide = Math.min(SCROLLED_SQUARE, (room[0] - 2 * MARGIN) / squares[0]);
  const standard = fit >= SMALLEST_PLAYABLE_SQUARE ? fit : asWide >= SMALLEST_PLAYABLE_SQUARE ? asWide : SCROLLED_SQUARE;
  const chosen = zoomed() || (desktop && steady ? Number(root.dataset.square) : 0) || standard;
  size = desktop ? chosen : Math.max(fit, chosen);

  // Zooming keeps the gutters of the fitted board, so any point of it can stay under the fingers.
  const pinched = size > fit && zoomed() > 0;
  const lengths = squares.map((count) => count * (pinched ? fit : size));
  before = less(usual).map((each, index) => Math.floor(Math.max(margin, (each - lengths[index]) / 2)));
  if (desktop) before = [Math.floor(Math.max(margin, Math.min((room[0] - lengths[0]) / 2, room[0] - usual - lengths[0] - margin))), margin];
  if (root.dataset.theme === "classic" && layout === "stacked") before[1] = margin;
  const staysClear = steady && usual > 0 && !embedded && size <= fit;
  // A card that is taller than the room kept for it scrolls inside itself.
  if (staysClear && !beside) tray.style.maxHeight = `${room[1] - before[1] - lengths[1] - margin}px`;
  if (staysClear) view[axis] = Math.max(view[axis], before[axis] + lengths[axis] + margin);
  // Rather than hide part of itself behind the tray, the board gives up the room before it.
  else if (!pinched) before[axis] = Math.max(margin, Math.min(before[axis], Math.floor(view[axis] - lengths[axis] - margin)));
  const after = view.map((each, index) => (pinched ? Math.max(margin, each - before[index] - lengths[index]) : margin));
  const scrolls = view.map((each, index) => before[index] + squares[index] * size + after[index] > each + 1);

  const [right, bottom] = view.map((each, index) => Math.min(before[index] + squares[index] * size + margin, each));
  const boardEnd = beside ? right : bottom;
  const shown = staysClear && !beside ? Math.min(length, room[1] - boardEnd) : length;
  const hasRoom = boardEnd + shown <= room[axis] + 1;
  const isUnder = desktop && isOptional && bottom + OPTIONAL_TRAY <= room[1];
  // Under a thumb, what is pressed is at the bottom.
  const atEnd = !hasRoom || (layout === "stacked" && !embedded && root.hasAttribute("data-touch"));
  setLengths({
    square: size,
    frame: margin > MARGIN ? 5 : 3,
    "board-width": squares[0] * Math.min(fit, size),
    "board-height": bottom - before[1] - margin,
    "resume-left": (before[0] + right - margin) / 2,
    "resume-top": (before[1] + bottom - margin) / 2,
    "gutter-left": before[0],
    "gutter-right": after[0],
    "gutter-top": before[1],
    "gutter-bottom": after[1],
    "tray-offset": Math.floor(isUnder ? bottom : atEnd ? room[axis] - shown : boardEnd),
  });
  if (isUnder) root.dataset.tray = "under";
  Object.assign(element("viewport").style, { width: `${view[0]}px`, height: `${view[1]}px` });
  root.dataset.scrolls = ["x", "y"].filter((_, index) => scrolls[index]).join(" ");
  root.dataset.zoom = size > fit ? "in" : fit < ZOOMABLE_BELOW ? "offered" : "";
  tray.hidden = isOptional && !hasRoom && !isUnder;
  element("board").hidden = false;
  arrangedShape = shape();
  dispatchEvent(new Event("minesweeper-arranged"));
}

/** @param {Record<string, number>} lengths */
function setLengths(lengths) {
  for (const [name, pixels] of Object.entries(lengths)) {
    // A property that changes restyles all that inherits it, so the board is spared those that it does not use.
    const owner = name.includes("tray") ? tray : element(name.startsWith("resume") ? "resume" : "app");
    owner.style.setProperty(`--${name}`, `${pixels}px`);
  }
}

/** @param {number} trayHeight */
function askParentForRoom(trayHeight) {
  const { widest, boardHeight } = embeddedSize(board.width, board.height, innerWidth, mayTurn());
  const dialog = element("dialog").hasAttribute("open") ? EMBEDDED_DIALOG : 0;
  const height = Math.max(EMBEDDED_BARS + boardHeight + trayHeight, dialog);
  tellParentPage("size", { widest, height, title: words.title, link: words.fullGame });
  return boardHeight + trayHeight;
}
