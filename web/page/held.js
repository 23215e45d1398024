// Keeps the first press made while Python is loading, and shows that it is kept.

import { element } from "./site.js";

/** Returns a function that stops listening, and gives the press's events for Python to play. */
export function holdFirstPress() {
  const listening = new AbortController();
  const options = { signal: listening.signal };
  /** @type {PointerEvent[]} */
  let events = [];
  /** @type {Element | null} */
  let square = null;
  let complete = false;

  /** @param {PointerEvent} event */
  function listen(event) {
    if (complete) return;
    if (event.type === "pointercancel" || (event.type === "pointerdown" && !event.isPrimary)) events = [];
    else if (event.type === "pointerdown") events = [event];
    else if (events.length) events.push(event);
    square?.removeAttribute("data-held");
    square = events.length && event.target instanceof Element ? event.target.closest("[role=gridcell]") : null;
    square?.setAttribute("data-held", "");
    if (!square) events = [];
    complete = square !== null && event.type === "pointerup";
  }

  for (const type of /** @type {const} */ (["pointerdown", "pointerup", "pointercancel"])) {
    addEventListener(type, listen, options);
  }
  element("viewport").addEventListener("contextmenu", (event) => event.preventDefault());

  return () => {
    listening.abort();
    square?.removeAttribute("data-held");
    return events;
  };
}
