// Hands each pointer event to Python as a few numbers, in one call: reading an event from there costs a call a field.

const PHASES = ["pointerdown", "pointermove", "pointerup", "pointercancel"];
const BARREL = 2;

let ignoring = false;
let releasedAt = NaN;

/** False while a screen reader is the source, since its click must then go through. */
export function touchIsOurs() {
  return !ignoring;
}

/** @param {EventTarget | null} target */
export function squareOf(target) {
  const square = target instanceof Element ? target.closest("[role=gridcell]") : null;
  return square ? Number(square.id.slice(1)) : -1;
}

/**
 * Spares Python the click that comes with a release on a square, which it would only ignore.
 * @param {(event: MouseEvent) => unknown} onClick
 */
export function listenToClicks(onClick) {
  const isEcho = (/** @type {MouseEvent} */ event) => event.detail && event.timeStamp === releasedAt && squareOf(event.target) >= 0;
  window.addEventListener("click", (event) => isEcho(event) || onClick(event));
}

/**
 * @typedef {(buttons: number, square: number, time: number, control: boolean, x: number, y: number) => unknown} OnMouse
 * @typedef {(phase: number, finger: number, square: number, x: number, y: number, time: number, first: boolean) => unknown} OnTouch
 */

/**
 * A square is -1 where there is none, and `buttons` is -1 where the mouse was cancelled. A phase counts from 0:
 * down, move, up, cancel. Returns the listener, so that held events can be played through it.
 * @param {OnMouse} onMouse
 * @param {OnTouch} onTouch
 * @param {AbortSignal} [signal]
 */
export function listenToPointers(onMouse, onTouch, signal) {
  let lastMouse = "";
  let barrel = false;

  /** @param {Event} given */
  function listen(given) {
    const event = /** @type {PointerEvent} */ (given);
    const { buttons, clientX: x, clientY: y, timeStamp: time } = event;
    const phase = PHASES.indexOf(event.type);
    // VoiceOver on iOS sends pointers of no size at the wrong square, and then a click at the right one.
    if (phase === 0) ignoring = event.width === 0 && event.height === 0;
    if (ignoring) return;
    if (phase === 2) releasedAt = time;
    const square = squareOf(event.target);
    // A pen with its barrel button held is a right mouse button, until it is lifted.
    if (phase === 0) barrel = event.pointerType === "pen" && Boolean(buttons & BARREL);
    if (event.pointerType === "pen" && barrel) {
      if (phase !== 1) onMouse(phase ? 0 : BARREL, square, time, false, x, y);
    } else if (event.pointerType !== "mouse") {
      onTouch(phase, event.pointerId, square, x, y, time, event.isPrimary);
    } else if (phase === 3 || lastMouse !== `${buttons} ${square}`) {
      lastMouse = `${buttons} ${square}`;
      onMouse(phase === 3 ? -1 : buttons, square, time, event.ctrlKey, x, y);
    }
  }

  for (const type of PHASES) addEventListener(type, listen, { signal });
  return listen;
}
