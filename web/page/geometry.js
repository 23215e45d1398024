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
 * @param {boolean} mayTurn false for a position, which keeps the way up that it was given in
 */
export function embeddedSize(width, height, room, mayTurn) {
  const widest = Math.max(NARROWEST_EMBED, width * EMBEDDED_SQUARE + 2 * MARGIN);
  const [across, down] = mayTurn && needsTurning(width, height, room, true) ? [height, width] : [width, height];
  const square = Math.min((Math.min(room, widest) - 2 * MARGIN) / across, EMBEDDED_SQUARE + MARGIN);
  return { widest, boardHeight: Math.min(Math.floor(square) * down, TALLEST_EMBEDDED_BOARD) + 2 * MARGIN };
}
