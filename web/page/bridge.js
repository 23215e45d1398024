// Carries each event to the Python that is playing, and its answer to the screen. See app/engine/wire.py.

import * as board from "./board.js";
import { holdPress, holdRequest, replayHeld } from "./held.js";
import { applyAnswer } from "./screen.js";
import { root } from "./site.js";
import { isVisible } from "./visibility.js";

/**
 * @typedef {import("./events.js").GameEvent} GameEvent
 * @typedef {(event: GameEvent, data?: Uint8Array) => string | undefined} Python gives its answer, unless it has failed
 */

/** @type {Python | undefined} */
let python;
let isWholeApp = false;
/** @type {[GameEvent, Uint8Array?][]} changing the page can raise events of its own, which wait their turn */
const waiting = [];
let [timer, timerDue] = [0, NaN];

/** @type {import("./events.js").Send} */
export function send(event, { source, data } = {}) {
  if (!python) holdPress(event);
  else if (waiting.push([event, data]) > 1) return false;
  let consumed = false;
  try {
    for (const each of waiting) consumed = deliver(...each) || consumed;
  } finally {
    waiting.length = 0;
  }
  return (!isWholeApp && holdRequest(event, consumed, source)) || consumed;
}

/**
 * @param {GameEvent} event
 * @param {Uint8Array} [data]
 */
function deliver(event, data) {
  const answer = python?.(event, data);
  if (!answer) return false;
  const [changes, effects, wakeAt, consumed] = JSON.parse(answer);
  applyAnswer(changes, effects);
  wake(wakeAt ?? NaN);
  return consumed;
}

/** @param {number} time or NaN for never */
function wake(time) {
  if (Math.abs(time - timerDue) <= 1) return;
  clearTimeout(timer);
  timerDue = time;
  if (Number.isNaN(time)) return;
  timer = window.setTimeout(() => ((timerDue = NaN), send(["Wake"])), Math.ceil(time - performance.now()));
}

/**
 * From now on all events go to this Python. Without one they are held again.
 * @param {Python} [next]
 */
export function connect(next, wholeApp = false) {
  [python, isWholeApp] = [next, wholeApp];
  if (next) replayHeld(send, () => (send(["Turn", board.turned]), isVisible() || send(["Visibility", false])));
  root.toggleAttribute("data-playable", Boolean(python));
}
