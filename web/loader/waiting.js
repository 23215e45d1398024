// Keeps the last button or key pressed while Python is loading, and presses it again when Python can answer.

import { element, root } from "../page/site.js";

/** @type {{ event: MouseEvent | KeyboardEvent, target: Element, board: string } | undefined} */
let held;

function boardNow() {
  return Array.from(element("board").querySelectorAll("[role=gridcell]"), (square) => square.getAttribute("data-state")).join();
}

/** @param {MouseEvent | KeyboardEvent} event */
function targetOf(event) {
  if (!(event.target instanceof Element)) return null;
  const square = event.target.closest("[role=gridcell]");
  if (event instanceof KeyboardEvent) {
    const plain = (event.key.length === 1 || event.key === "Enter") && !(event.ctrlKey || event.altKey || event.metaKey);
    return plain && !event.target.closest("button, a") ? event.target : null;
  }
  // A click with no pointer behind it comes from a screen reader. The Dig / Flag toggle works from the start.
  return square ? (event.detail ? null : square) : event.target.closest("button[data-do]:not(#mode)");
}

/** @param {MouseEvent | KeyboardEvent} event */
function hold(event) {
  if (root.hasAttribute("data-ready") || event.defaultPrevented) return;
  const target = targetOf(event);
  if (!target) return;
  if (target.matches("[role=gridcell]")) event.preventDefault();
  held?.target.removeAttribute("aria-busy");
  held = { event, target, board: boardNow() };
  if (target.matches("button")) target.setAttribute("aria-busy", "true");
}

export function holdRequests() {
  addEventListener("click", hold);
  addEventListener("keydown", hold);
}

export function isWaiting() {
  return held !== undefined;
}

/** What the starter cannot answer is held again. */
export function repeatRequest() {
  if (!held) return;
  const { event, target, board } = held;
  held = undefined;
  target.removeAttribute("aria-busy");
  // A hint or a move was meant for the board as it was then. A dialog is wanted whatever has happened since.
  if (board !== boardNow() && !target.hasAttribute("aria-haspopup")) return;
  target.dispatchEvent(
    event instanceof KeyboardEvent
      ? new KeyboardEvent("keydown", event)
      : new MouseEvent("click", { bubbles: true, cancelable: true }),
  );
}
