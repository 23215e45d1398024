// Enough of a `#position=` code to paint it before Python arrives. formats/position_code.py defines it and checks it.

import { headerOf, valueOf } from "./address.js";

const [HIDDEN, FLAG] = [0, 1];
const STEP = 16;
const CHECK_LENGTH = 5;

/**
 * @param {string} code
 * @param {import("./address.js").Tables} tables
 * @returns {import("./diagram.js").Position | undefined}
 */
export function readPosition(code, tables) {
  const [header, rest] = [headerOf(code, tables), code.match(/^.{8}([^\W_]{3})([^\W_]+)/)];
  if (!header || !rest) return undefined;
  const [[width, height, total], length] = [header, Number(valueOf(rest[1]))];
  if (length > 2 * width * height + 1 || rest[2].length !== length + CHECK_LENGTH) return undefined;
  let body = valueOf(rest[2].slice(0, length));

  /** @param {number[]} weights */
  function take(weights) {
    const whole = BigInt(weights.reduce((sum, weight) => sum + weight));
    let [slot, choice] = [Number(body % whole), 0];
    while (slot >= weights[choice]) slot -= weights[choice++];
    body = (body / whole) * BigInt(weights[choice]) + BigInt(slot);
    weights[choice] += STEP;
    return choice;
  }

  const nine = [...Array(9).keys()];
  const stateWeights = nine.map(() => Array(3).fill(STEP / 2));
  const numberWeights = nine.map((room) => nine.map((need) => (need <= room ? STEP : 1)));
  /** @type {number[]} */
  const states = [];
  for (let square = 0; square < width * height; square++) {
    const left = (square % width ? states[square - 1] : states[square - width]) ?? HIDDEN;
    states.push(take(stateWeights[3 * left + (states[square - width] ?? left)]));
  }
  const squares = states.map((state, square) => {
    if (state <= FLAG) return ".F"[state];
    const columns = [-1, 0, 1].filter((step) => (square % width) + step >= 0 && (square % width) + step < width);
    const around = [-width, 0, width].flatMap((down) => columns.map((step) => states[square + down + step]));
    const count = (/** @type {number} */ wanted) => around.filter((each) => each === wanted).length;
    return (take(numberWeights[count(HIDDEN)]) + count(FLAG)) % 9;
  });
  const third = code[0] === "1" ? { mines: total ? total - 1 : undefined } : { cut: [..."trbl"].filter((_, at) => (total >> at) & 1).join("") };
  return { width, height, picture: squares.join(""), ...third };
}
