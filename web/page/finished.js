// Marks the numbers that have all their flags and nothing left to open. It reads only the picture that the player sees.

import * as board from "./board.js";
import { root } from "./site.js";

/**
 * The square and its neighbours.
 * @param {number} square
 */
function around(square) {
  const [column, row] = [square % board.width, Math.floor(square / board.width)];
  const near = (/** @type {number} */ at, /** @type {number} */ count) => [at - 1, at, at + 1].filter((each) => each >= 0 && each < count);
  return near(row, board.height).flatMap((y) => near(column, board.width).map((x) => y * board.width + x));
}

/** @param {number} square */
function isFinished(square) {
  const number = Number(board.picture[square]);
  const unopened = number > 0 ? around(square).map((each) => board.picture[each]).join("").replace(/\d/g, "") : "";
  return number > 0 && unopened === "F".repeat(number);
}

/** @param {number[]} changed squares, or by default all */
export function markFinished(changed = [...board.squares.keys()]) {
  if (!root.hasAttribute("data-dim-finished")) return;
  for (const square of new Set(changed.flatMap(around))) board.squares[square].toggleAttribute("data-finished", isFinished(square));
}
