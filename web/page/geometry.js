// How big a board is drawn. The page and the embed element must agree, so that nothing jumps.

// Narrower than this a square, a wide board is turned if the screen is upright.
const COMFORTABLE_SQUARE = 24;
// An embed is turned later, since a turned board is taller than most windows.
const COMFORTABLE_EMBEDDED_SQUARE = 17;
const EMBEDDED_SQUARE = 36;
const NARROWEST_EMBED = 360;
const TALLEST_EMBEDDED_BOARD = 1000;
export const MARGIN = 4;
export const EMBEDDED_BARS = 116;

/**
 * @param {number} width in squares
 * @param {number} height in squares
 * @param {number} room in pixels across
 * @param {boolean} embedded
 */
export function needsTurning(width, height, room, embedded) {
  return width > height && room < width * (embedded ? COMFORTABLE_EMBEDDED_SQUARE : COMFORTABLE_SQUARE);
}

/**
 * The widest that an embed gets, and its board's height in the room that it has.
 * @param {number} width in squares
 * @param {number} height in squares
 * @param {number} room in pixels across
 */
export function embeddedSize(width, height, room) {
  const widest = Math.max(NARROWEST_EMBED, width * EMBEDDED_SQUARE + 2 * MARGIN);
  const [across, down] = needsTurning(width, height, room, true) ? [height, width] : [width, height];
  const square = Math.min((Math.min(room, widest) - 2 * MARGIN) / across, EMBEDDED_SQUARE + MARGIN);
  return { widest, boardHeight: Math.min(Math.floor(square) * down, TALLEST_EMBEDDED_BOARD) + 2 * MARGIN };
}

/**
 * The size in a share code's header, which is enough to draw its empty board.
 * @param {string} code
 */
export function sizeOfCode(code) {
  const digits = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
  const fields = code.match(/^1(\w\w)(\w\w)(\w\w\w)/)?.slice(1) ?? [];
  return fields.map((field) => [...field].reduce((sum, digit) => sum * digits.length + digits.indexOf(digit), 0));
}

/** @param {number[]} size width, height and mines */
export function drawable([width, height, mines]) {
  return [width, height].every((side) => Number.isInteger(side) && side >= 1 && side <= 100) && mines < width * height;
}

/**
 * The size that a query asks for, if it is one that can be drawn. Python has the last word on it.
 * @param {Record<string, string>} query
 * @param {Record<string, string>} sizes by name, as "9x9x10"
 */
export function sizeAskedFor(query, sizes) {
  const names = ["width", "height", "mines"];
  const custom = sizes.custom.split("x").map((usual, index) => Number(query[names[index]] || usual));
  if (names.some((name) => query[name]) && drawable(custom)) return custom;
  return Object.hasOwn(sizes, query.difficulty) ? sizes[query.difficulty].split("x").map(Number) : undefined;
}
