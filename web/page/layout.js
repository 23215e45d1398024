// Fits the board and its tray into the window. CSS does the rest from the values set here.

import { tellHost } from "../loader/host.js";
import * as board from "./board.js";
import { EMBEDDED_BARS, embeddedSize, MARGIN, needsTurning } from "./geometry.js";
import { element, embedded, root } from "./site.js";
import { words } from "./words.js";

const LARGEST_SQUARE = 64;
const SMALLEST_PLAYABLE_SQUARE = 14;
const SCROLLED_SQUARE = 26;
const ZOOMABLE_BELOW = 30;
// Kept free by the board where that costs little, so that a hint or a result moves nothing.
const USUAL_TRAY = { wide: 116, stacked: 190, rails: 0 };
const USUAL_SIDE_TRAY = 244;
const WIDE_BOARD = 1.3;
const TALL_STAGE = 800;
const EMBEDDED_DIALOG = 520;

const [stage, tray, panel] = ["stage", "tray", "panel"].map(element);

/** The size of a square when the whole board is in view. */
export let fit = 0;
let zoom = { size: 0, of: "" };
// A strip keeps its greatest size, so that the board does not jump as its sentences change.
let strip = { size: 0, of: "" };

/** @param {number} size of a square, in pixels */
export function zoomTo(size) {
  zoom = { size, of: shape() };
  arrange();
}

function shape() {
  return `${board.width} ${board.height} ${board.turned}`;
}

function chooseLayout() {
  if (embedded || innerHeight >= innerWidth) return "stacked";
  if (innerHeight < 480) return "rails";
  return innerWidth >= 820 && !matchMedia("(pointer: coarse)").matches ? "wide" : "stacked";
}

/**
 * @param {number[]} room width and height, in pixels
 * @param {number[]} squares across and down
 */
function squareThatFits(room, squares) {
  const exact = Math.min(LARGEST_SQUARE, ...room.map((length, axis) => (length - 2 * MARGIN) / squares[axis]));
  // Whole device pixels keep every gap the same width.
  return Math.max(1, Math.floor(exact * devicePixelRatio)) / devicePixelRatio;
}

/**
 * @param {number} axis along which the tray follows the board: 0 across, 1 down
 * @param {boolean} makeRoom for a panel that would otherwise float over the board
 */
function measureTray(axis, makeRoom) {
  tray.hidden = false;
  const size = axis ? tray.offsetHeight : tray.offsetWidth * Math.sign(tray.offsetHeight);
  const kind = element("notice").hidden ? panel.dataset.kind : "strip";
  if (kind !== "strip" && !embedded) {
    strip.of = "";
    return { size, kind, taken: makeRoom ? size : 0 };
  }
  const of = `${root.dataset.scene} ${kind} ${element("notice").hidden} ${innerWidth} ${axis}`;
  strip = { size: Math.max(size, strip.of === of && kind === "strip" ? strip.size : 0), of };
  return { size, kind, taken: strip.size };
}

function marks() {
  return [...stage.querySelectorAll("[data-hint], [data-area]")].map((square) => square.getBoundingClientRect());
}

/** @param {number} axis */
function marksAreInFarHalf(axis) {
  const middle = (/** @type {DOMRect} */ box) => (axis ? box.top + box.height / 2 : box.left + box.width / 2);
  const places = marks().map(middle);
  return places.length > 0 && (Math.min(...places) + Math.max(...places)) / 2 > middle(stage.getBoundingClientRect());
}

function trayCoversMarks() {
  const over = tray.getBoundingClientRect();
  return marks().some((box) => box.bottom > over.top && box.top < over.bottom && box.right > over.left && box.left < over.right);
}

export function arrange() {
  place(false);
  // A hint about both ends of the board has nowhere to float.
  if (panel.dataset.kind === "float" && root.dataset.zoom !== "in" && trayCoversMarks()) place(true);
}

/** @param {boolean} makeRoom */
function place(makeRoom) {
  const layout = chooseLayout();
  root.dataset.layout = layout;
  board.turn((embedded || innerHeight > innerWidth) && needsTurning(board.width, board.height, innerWidth, embedded));
  const squares = board.turned ? [board.height, board.width] : [board.width, board.height];
  const beside = layout === "rails" && (squares[0] < squares[1] * WIDE_BOARD || root.dataset.scene === "lesson");
  root.dataset.tray = beside ? "side" : layout === "stacked" ? "column" : "row";
  const axis = beside ? 0 : 1;
  const { size: traySize, kind, taken } = measureTray(axis, makeRoom);
  const room = [stage.clientWidth, stage.clientHeight];
  if (embedded) room[1] = askHostForRoom(taken);
  const less = (/** @type {number} */ length) => room.map((each, index) => each - (index === axis ? length : 0));

  const usual = embedded ? taken : beside ? USUAL_SIDE_TRAY : USUAL_TRAY[layout];
  const untroubled = squareThatFits(less(layout === "wide" || room[1] > TALL_STAGE ? usual : 0), squares);
  const view = less(taken);
  fit = Math.min(untroubled, squareThatFits(view, squares));

  // Too small to play, a board starts as wide as the screen if that is enough, and else scrolls both ways.
  const asWide = Math.min(SCROLLED_SQUARE, (room[0] - 2 * MARGIN) / squares[0]);
  const scrolled = asWide >= SMALLEST_PLAYABLE_SQUARE ? asWide : SCROLLED_SQUARE;
  const standard = untroubled >= SMALLEST_PLAYABLE_SQUARE ? fit : scrolled;
  const size = zoom.of === shape() && zoom.size ? Math.max(fit, zoom.size) : standard;
  if (size === fit && standard === fit) zoom.size = 0;

  // Zooming keeps the gutters of the fitted board, so any point of it can stay under the fingers.
  const gutters = view.map((length, index) => {
    const spare = length - squares[index] * fit;
    const centred = index === axis ? (less(usual)[index] - squares[index] * untroubled) / 2 : spare / 2;
    const before = Math.floor(Math.max(MARGIN, Math.min(centred, spare - MARGIN)));
    return [before, Math.floor(spare - before)];
  });
  if (size === scrolled && !zoom.size) gutters.forEach((pair) => pair.fill(MARGIN));

  const boardEnd = Math.min(gutters[axis][0] + squares[axis] * size + MARGIN, view[axis]);
  const hasRoom = boardEnd + traySize <= room[axis] + 1;
  const lengths = {
    square: size,
    "board-width": squares[0] * untroubled,
    "board-middle": (gutters[1][0] + Math.min(gutters[1][0] + squares[1] * size, view[1])) / 2,
    "view-width": view[0],
    "view-height": view[1],
    "gutter-left": gutters[0][0],
    "gutter-right": gutters[0][1],
    "gutter-top": gutters[1][0],
    "gutter-bottom": gutters[1][1],
  };
  for (const [name, pixels] of Object.entries(lengths)) element("app").style.setProperty(`--${name}`, `${pixels}px`);
  root.dataset.zoom = size > fit ? "in" : untroubled < ZOOMABLE_BELOW ? "offered" : "";

  const overBoard = () => (marksAreInFarHalf(axis) ? 0 : room[axis] - traySize);
  tray.hidden = kind === "aside" && !hasRoom;
  tray.style.setProperty("--offset", `${Math.floor(hasRoom ? boardEnd : overBoard())}px`);
}

/** @param {number} trayHeight */
function askHostForRoom(trayHeight) {
  const { widest, boardHeight } = embeddedSize(board.width, board.height, innerWidth);
  const dialog = element("dialog").hasAttribute("open") ? EMBEDDED_DIALOG : 0;
  const height = Math.max(EMBEDDED_BARS + boardHeight + trayHeight, dialog);
  tellHost("size", { widest, height, title: words.title, link: words.fullGame });
  return boardHeight + trayHeight;
}
