// Draws a picture (one character a square) as an ARIA grid, touching only the squares that differ.

import { element, site } from "./site.js";
import { words } from "./words.js";

const board = element("board");
// Beyond this, rows that are out of sight are not laid out.
const MANY_SQUARES = 2000;

/** @type {HTMLElement[]} */
export let squares = [];
export let picture = "";
/** @type {number[]} the squares that the last `draw` changed */
export let lastChanged = [];
export let width = 0;
export let height = 0;
export let turned = false;

/**
 * @param {number} newWidth
 * @param {number} newHeight
 * @param {string} wanted
 */
export function draw(newWidth, newHeight, wanted) {
  const before = newWidth === width && newHeight === height ? picture : "";
  picture = wanted;
  lastChanged = [];
  if (!before) makeSquares(newWidth, newHeight);
  for (let index = 0; index < picture.length; index++) {
    const character = picture[index];
    if (character === before[index]) continue;
    const square = squares[index];
    square.setAttribute("data-state", site.states[character] ?? character);
    square.removeAttribute("data-motion");
    if ("12345678?".includes(character)) square.replaceChildren(unspoken(character));
    else if (square.firstChild) square.replaceChildren();
    label(index);
    lastChanged.push(index);
  }
  if (!before) makeRows();
}

/**
 * WebKit reads a square's label only if the square has no child to read.
 * @param {string} character
 */
function unspoken(character) {
  const digit = document.createElement("span");
  digit.setAttribute("aria-hidden", "true");
  digit.textContent = character;
  return digit;
}

/**
 * The same elements move into new rows, so their marks and the focus stay with them.
 * @param {boolean} wanted
 */
export function turn(wanted) {
  if (wanted === turned) return;
  const focused = squares.find((square) => square === document.activeElement);
  turned = wanted;
  makeRows();
  focused?.focus({ preventScroll: true });
  dispatchEvent(new Event("minesweeper-turn"));
}

export function relabel() {
  squares.forEach((_, index) => label(index));
}

/** @param {number} index */
function label(index) {
  // Screen readers say the row and column themselves.
  squares[index].setAttribute("aria-label", words[picture[index]] ?? picture[index]);
}

/**
 * @param {number} newWidth
 * @param {number} newHeight
 */
function makeSquares(newWidth, newHeight) {
  [width, height] = [newWidth, newHeight];
  board.toggleAttribute("data-many", width * height > MANY_SQUARES);
  squares = Array.from({ length: width * height }, (_, index) => {
    const square = document.createElement("div");
    square.id = `s${index}`;
    square.className = "square";
    square.tabIndex = -1;
    square.setAttribute("role", "gridcell");
    square.setAttribute("data-col", `${index % width}`);
    square.setAttribute("data-row", `${Math.floor(index / width)}`);
    return square;
  });
}

function makeRows() {
  const [across, down] = turned ? [height, width] : [width, height];
  const rows = Array.from({ length: down }, (_, y) => {
    const row = document.createElement("div");
    row.className = "board-row";
    row.setAttribute("role", "row");
    for (let x = 0; x < across; x++) row.append(squares[turned ? x * width + y : y * width + x]);
    return row;
  });
  element("stage").style.setProperty("--across", `${across}`);
  board.replaceChildren(...rows);
}
