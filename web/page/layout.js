// Fits the board and its tray into the window. CSS does the rest from the values set here.
// While a game is played, its squares never move or shrink for the tray: the view gives way, and scrolls.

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
// On an upright phone, a board of Beginner's rows or fewer shrinks to keep at least a result's room.
const SMALL_BOARD = { rows: 9, height: 280, leastTray: 176 };
const SIDE_TRAY = { least: 224, most: 330, desktopShare: 0.26 };
// Around a board whose squares are large enough to spare it.
const ROOMY = { square: 30, margin: 12, desktopMargin: 20 };
const OPTIONAL_TRAY = 56;
const LEAST_COLUMN = 700; // the height that a result and the sitting need together
const WIDE_BOARD = 1.3;
const LOWEST_WINDOW_WITH_BARS = 480;
const NARROWEST_WIDE_WINDOW = 900;
const EMBEDDED_DIALOG = 520;

const [tray, panel] = ["tray", "panel"].map(element);

/** The size of a square when the whole board is in view, and as it is drawn. */
export let fit = 0;
export let size = 0;
/** The view's width and height, and the room before the board in each direction. */
export let view = [0, 0];
export let before = [0, 0];
/** How far the view starts below the top of the stage, which it leaves to a tray above the board. */
export let top = 0;
/** The scroll position that puts the board's first square in the view's corner, where the board can pan further. */
export let firstScroll = [0, 0];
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

export const isOver = () => /won|lost/.test(`${element("board").dataset.status}`);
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
  const isOptional = element("notice").hidden && !element("sitting").offsetHeight && (panel.dataset.kind ?? "optional") === "optional";
  const of = `${root.dataset.scene} ${element("notice").hidden} ${innerWidth} ${innerHeight}`;
  const keeps = root.dataset.scene !== "play" && tallest.of === of;
  tallest = { size: Math.max(length, keeps ? tallest.size : 0), of };
  return { length, isOptional, taken: isOptional && !embedded ? 0 : tallest.size };
}

/**
 * @typedef {object} Stage what there is to arrange. Each pair is across and down.
 * @property {string} layout
 * @property {number[]} squares
 * @property {number[]} room in pixels
 * @property {number} axis along which the tray follows the board
 * @property {boolean} isSteady the squares keep their size, whatever the tray needs
 * @property {boolean} isByThumb the bars are above and below, and a finger is the pointer, so the board sits low
 * @property {number} sideTray the tray's width where it is beside the board
 * @property {ReturnType<typeof measureTray>} tray
 */

/** @returns {Stage} */
function measureStage() {
  const layout = (root.dataset.layout = chooseLayout());
  board.turn(mayTurn() && (embedded || innerHeight > innerWidth) && needsTurning(board.width, board.height, innerWidth, embedded));
  const squares = board.turned ? [board.height, board.width] : [board.width, board.height];
  const [isSteady, axis] = [root.hasAttribute("data-steady"), layout === "stacked" ? 1 : 0];
  root.dataset.tray = axis ? "column" : "side";
  const room = [element("stage").clientWidth, element("stage").clientHeight];
  const besideBoard = room[0] - squares[0] * squareThatFits(room, squares) - 2 * MARGIN;
  const spare = isDesktop() ? room[0] * SIDE_TRAY.desktopShare : isSteady ? besideBoard : room[0] / 2;
  const sideTray = Math.floor(Math.min(Math.max(spare, SIDE_TRAY.least), SIDE_TRAY.most));
  setLengths(tray, { "side-tray": sideTray });
  tray.style.maxHeight = "";
  const measured = measureTray(axis);
  if (embedded) room[1] = askParentForRoom(measured.taken);
  const isByThumb = layout === "stacked" && !embedded && matchMedia("(pointer: coarse)").matches;
  return { layout, squares, room, axis, isSteady, isByThumb, sideTray, tray: measured };
}

/** @type {(stage: Stage, trayLength: number) => number[]} */
const roomWithout = ({ room, axis }, trayLength) => room.map((each, index) => each - (index === axis ? trayLength : 0));

/**
 * The room that a low board leaves above itself for every card, so that none moves or hides it. A tall board has none.
 * @param {Stage} stage
 */
function roomAboveBoard(stage) {
  const { squares, room } = stage;
  if (squares[1] <= SMALL_BOARD.rows) return Math.max(SMALL_BOARD.leastTray, Math.min(USUAL_TRAY, room[1] - SMALL_BOARD.height));
  return squareThatFits(roomWithout(stage, USUAL_TRAY), squares) === squareThatFits(room, squares) ? USUAL_TRAY : 0;
}

/**
 * Once its game is over, a tall board rises and shrinks, and the card goes under it.
 * @param {Stage} stage
 */
function hasTrayAbove(stage) {
  const isInPlay = root.dataset.scene !== "review" && !isOver();
  return stage.isByThumb && stage.isSteady && (isInPlay || roomAboveBoard(stage) > 0);
}

/**
 * Room is kept for the tray from the start wherever the squares can afford it, so that it never hides any.
 * @param {Stage} stage
 */
function roomKeptForTray(stage) {
  const { layout, squares, room, axis, isSteady, sideTray } = stage;
  if (isDesktop()) return sideTray;
  if (embedded || !isSteady) return stage.tray.taken;
  if (hasTrayAbove(stage)) return roomAboveBoard(stage);
  if (stage.isByThumb) {
    const most = room[1] - squares[1] * SMALLEST_PLAYABLE_SQUARE - 2 * MARGIN;
    return Math.max(0, Math.min(most, Math.max(USUAL_TRAY, stage.tray.taken)));
  }
  const wanted = axis ? USUAL_TRAY : sideTray;
  const affords = squareThatFits(roomWithout(stage, wanted), squares) >= Math.min(SMALLEST_SQUARE_BESIDE_TRAY, squareThatFits(room, squares));
  return affords || (layout === "rails" && squares[0] < squares[1] * WIDE_BOARD) ? wanted : 0;
}

/**
 * Sets `fit` and `size`, and returns the margin round the board.
 * @param {Stage} stage
 * @param {number[]} boardRoom
 */
function sizeSquares({ squares, room, isSteady }, boardRoom) {
  const isRoomy = !embedded && squareThatFits(boardRoom, squares, ROOMY.margin) >= ROOMY.square;
  const margin = isDesktop() ? ROOMY.desktopMargin : isRoomy ? ROOMY.margin : MARGIN;
  fit = squareThatFits(boardRoom, squares, margin);
  // Too small to play, a board starts as wide as the screen if that is enough, and else scrolls both ways.
  const asWide = Math.min(SCROLLED_SQUARE, (room[0] - 2 * MARGIN) / squares[0]);
  const standard = [fit, asWide].find((each) => each >= SMALLEST_PLAYABLE_SQUARE) ?? SCROLLED_SQUARE;
  const chosen = zoomed() || (isDesktop() && isSteady ? Number(root.dataset.square) : 0) || standard;
  size = isDesktop() ? chosen : Math.max(fit, chosen);
  return margin;
}

/**
 * Lowers the bar and the stage together, by half of the height that the board leaves over.
 * @param {Stage} stage
 * @param {number} margin
 */
function centreOnDesktop({ room, squares }, margin) {
  const spare = room[1] - squares[1] * (size > fit && zoomed() ? fit : size) - 2 * margin - OPTIONAL_TRAY;
  const drop = isDesktop() ? Math.floor(Math.max(0, Math.min(spare / 2, room[1] - LEAST_COLUMN))) : 0;
  element("app").style.marginTop = `${drop}px`; // a custom property here would restyle every square
  room[1] -= drop;
}

/**
 * Sets `view`, `before` and `top`. It returns where the board ends in the view, and how the tray stands to it.
 * @param {Stage} stage
 * @param {number} kept for the tray
 * @param {number} margin
 */
function placeBoard(stage, kept, margin) {
  const { layout, squares, room, axis } = stage;
  // Zooming keeps the gutters of the fitted board, so any point of it can stay under the fingers.
  const isPinched = size > fit && zoomed() > 0;
  const lengths = squares.map((count) => count * (isPinched ? fit : size));
  view = roomWithout(stage, stage.tray.taken);
  before = roomWithout(stage, kept).map((each, index) => Math.floor(Math.max(margin, (each - lengths[index]) / 2)));
  if (isDesktop()) before[1] = margin;
  if (root.dataset.theme === "classic" && layout === "stacked") before[1] = margin;
  if (stage.isByThumb) before[1] = Math.floor(Math.max(margin, room[1] - (hasTrayAbove(stage) ? 0 : kept) - lengths[1] - margin));
  const isAbove = hasTrayAbove(stage) && size <= fit;
  top = isAbove && !kept ? stage.tray.taken : 0;
  if (isAbove) view[1] = room[1] - top;
  const isClear = stage.isSteady && kept > 0 && !embedded && !stage.isByThumb && size <= fit;
  if (isClear) view[axis] = Math.max(view[axis], before[axis] + lengths[axis] + margin);
  // Rather than hide part of itself behind the tray, the board gives up the room before it.
  else if (!isPinched) before[axis] = Math.max(margin, Math.min(before[axis], Math.floor(view[axis] - lengths[axis] - margin)));
  let after = view.map((each, index) => (isPinched ? Math.max(margin, each - before[index] - lengths[index]) : margin));
  // Half a stage of room on every side lets any square come to the middle.
  const pansFreely = size > fit && !embedded && !isDesktop();
  if (pansFreely) [before, after] = [before, after].map((gutters) => gutters.map((each, index) => Math.max(each, Math.ceil(room[index] / 2))));
  firstScroll = before.map((each) => (pansFreely ? each - margin : 0));
  const ends = view.map((each, index) => Math.min(before[index] + squares[index] * size + margin, each));
  setLengths(element("app"), {
    square: size,
    "view-top": top,
    frame: margin > MARGIN ? 5 : 3,
    "board-width": squares[0] * Math.min(fit, size),
    "board-height": ends[1] - before[1] - margin,
    "gutter-left": before[0],
    "gutter-right": after[0],
    "gutter-top": before[1],
    "gutter-bottom": after[1],
  });
  Object.assign(element("viewport").style, { width: `${view[0]}px`, height: `${view[1]}px` });
  root.dataset.scrolls = ["x", "y"].filter((_, index) => before[index] + squares[index] * size + after[index] > view[index] + 1).join(" ");
  root.dataset.zoom = size > fit ? "in" : fit < ZOOMABLE_BELOW ? "offered" : "";
  return { ends, isClear, above: isAbove ? top + before[1] - margin : undefined };
}

/**
 * @param {Stage} stage
 * @param {ReturnType<typeof placeBoard>} placed
 */
function placeTray({ layout, room, axis, tray: { length, isOptional } }, { ends, isClear, above }) {
  if (above !== undefined) {
    tray.style.maxHeight = `${above}px`;
    setLengths(tray, { "tray-offset": Math.floor(Math.max(0, above - length)) });
    tray.hidden = isOptional && length > above;
    return;
  }
  const left = room[axis] - ends[axis];
  // A card that is taller than the room kept for it scrolls inside itself.
  if (isClear && axis) tray.style.maxHeight = `${left}px`;
  const shown = isClear && axis ? Math.min(length, left) : length;
  const hasRoom = shown <= left + 1;
  const isUnder = isDesktop() && isOptional && ends[1] + OPTIONAL_TRAY <= room[1];
  // Under a thumb, what is pressed is at the bottom.
  const atEnd = !hasRoom || (layout === "stacked" && !embedded && root.hasAttribute("data-touch"));
  setLengths(tray, { "tray-offset": Math.floor(isUnder ? ends[1] : atEnd ? room[axis] - shown : ends[axis]) });
  if (isUnder) root.dataset.tray = "under";
  tray.hidden = isOptional && !hasRoom && !isUnder;
}

/** Announces itself with a `minesweeper-arranged` event on the window. */
export function arrange() {
  // New squares would be styled for the measuring, and then again at their size.
  element("board").hidden = arrangedShape !== shape();
  // The size's name is set small enough for its longest word to fit.
  const letters = `${element("size-name").textContent}`.split(" ").map((word) => word.length);
  element("size-name").style.setProperty("--letters", `${Math.max(1, ...letters)}`);
  // Measuring lets the card grow to its full height, which loses its scroll.
  const scrolled = panel.scrollTop;
  element("app").style.marginTop = "";
  const stage = measureStage();
  const kept = roomKeptForTray(stage);
  const margin = sizeSquares(stage, roomWithout(stage, kept));
  centreOnDesktop(stage, margin);
  placeTray(stage, placeBoard(stage, kept, margin));
  if (scrolled) panel.scrollTop = scrolled;
  element("board").hidden = false;
  arrangedShape = shape();
  dispatchEvent(new Event("minesweeper-arranged"));
}

/**
 * @param {HTMLElement} owner
 * @param {Record<string, number>} lengths
 */
function setLengths(owner, lengths) {
  for (const [name, pixels] of Object.entries(lengths)) owner.style.setProperty(`--${name}`, `${pixels}px`);
}

/** @param {number} trayHeight */
function askParentForRoom(trayHeight) {
  const { widest, boardHeight } = embeddedSize(board.width, board.height, innerWidth, mayTurn());
  const dialog = element("dialog").hasAttribute("open") ? EMBEDDED_DIALOG : 0;
  const height = Math.max(EMBEDDED_BARS + element("overlay").offsetHeight + boardHeight + trayHeight, dialog);
  tellParentPage("size", { widest, height, title: words.title, link: words.fullGame });
  return boardHeight + trayHeight;
}
