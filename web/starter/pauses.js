// Finds moments at which nothing is pressed, since starting Pyodide blocks the page.

// Also long enough for the click that follows a release to have come.
const PAUSE_MS = 700;
// A player who never pauses, or who is waiting for Pyodide, gets it in the first gap this long.
const GAP_MS = 40;
const PATIENCE_MS = 6000;

export class Pauses {
  pressedAt = 0;
  /** @type {Set<number>} */
  #down = new Set();
  #lastInput = -Infinity;
  #askedAt = 0;
  #inHurry;

  /**
   * @param {AbortSignal} signal
   * @param {() => boolean} inHurry
   */
  constructor(signal, inHurry) {
    this.#inHurry = inHurry;
    const note = (/** @type {any} */ { type, pointerId, buttons, isPrimary, timeStamp }) => {
      if (type === "pointerdown") this.pressedAt = timeStamp;
      const pressed = type === "pointerdown" || Boolean(type === "pointermove" && buttons);
      if (pressed || this.#down.has(pointerId) || type === "keydown") this.#lastInput = performance.now();
      // A release can go unheard. A first finger shows that no other is still down.
      if (type === "blur" || (type === "pointerdown" && isPrimary)) this.#down.clear();
      if (pressed) this.#down.add(pointerId);
      else this.#down.delete(pointerId);
    };
    for (const type of ["pointerdown", "pointermove", "pointerup", "pointercancel", "keydown", "blur"]) {
      addEventListener(type, note, { signal });
    }
    signal.addEventListener("abort", () => {
      this.#down.clear();
      // After a short gap the last release's click may be still to come, and must not be played again.
      const until = { capture: true, signal: AbortSignal.timeout(PAUSE_MS) };
      const isEcho = (/** @type {MouseEvent} */ event) => event.detail && event.timeStamp - this.#lastInput < PAUSE_MS;
      const swallow = (/** @type {any} */ event) => isEcho(event) && event.target.matches?.("[role=gridcell]") && event.stopPropagation();
      addEventListener("click", swallow, until);
    });
  }

  async next() {
    this.#askedAt ||= performance.now();
    for (;;) {
      const hurry = this.#inHurry() || performance.now() - this.#askedAt > PATIENCE_MS;
      if (!this.#down.size && performance.now() - this.#lastInput >= (hurry ? GAP_MS : PAUSE_MS)) return;
      await new Promise((resolve) => setTimeout(resolve, GAP_MS));
    }
  }
}
