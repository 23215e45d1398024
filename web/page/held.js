// Keeps the first press made while Python is loading, and shows that it is kept. The Dig / Flag switch works meanwhile.

import { element } from "./site.js";

/**
 * Returns a function that stops listening. It gives the press's events for Python to play, with the switch as it
 * stood at the press, and as it stands now if it was touched.
 */
export function holdFirstPress() {
  const listening = new AbortController();
  const options = { signal: listening.signal };
  const toggle = element("mode");
  const isFlagging = () => toggle.getAttribute("aria-pressed") === "true";
  /** @type {PointerEvent[]} */
  let events = [];
  /** @type {Element | null} */
  let square = null;
  let complete = false;
  let flaggingAtPress = false;
  let switched = false;

  /** @param {PointerEvent} event */
  function listen(event) {
    if (complete) return;
    if (event.type === "pointercancel" || (event.type === "pointerdown" && !event.isPrimary)) events = [];
    else if (event.type === "pointerdown") [events, flaggingAtPress] = [[event], isFlagging()];
    else if (events.length) events.push(event);
    square?.removeAttribute("data-held");
    square = events.length && event.target instanceof Element ? event.target.closest("[role=gridcell]") : null;
    square?.setAttribute("data-held", "");
    if (!square) events = [];
    complete = square !== null && event.type === "pointerup";
  }

  function flip() {
    switched = true;
    toggle.setAttribute("aria-pressed", `${!isFlagging()}`);
  }

  for (const type of /** @type {const} */ (["pointerdown", "pointerup", "pointercancel"])) {
    addEventListener(type, listen, options);
  }
  toggle.addEventListener("click", flip, options);

  return () => {
    const held = { events, flaggingAtPress, switched, flagging: isFlagging() };
    listening.abort();
    square?.removeAttribute("data-held");
    [events, square, switched] = [[], null, false];
    return held;
  };
}
