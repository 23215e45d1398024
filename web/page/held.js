// Keeps what no Python can answer yet, and shows that it is kept: the first press, and the last button or key.

import * as board from "./board.js";
import { ignoreControlsFor } from "./events.js";
import { element } from "./site.js";

/**
 * @typedef {import("./events.js").GameEvent} GameEvent
 * @typedef {{ events: GameEvent[], square: number, picture: string, complete: boolean }} Press
 * @typedef {{ event: GameEvent, source?: Element, picture: string }} Request
 */

const TOGGLE = "scene.toggle_flagging";
// A dialog that opens late may open under a finger that is on its way to the board.
const SURPRISE_MS = 700;

/** @type {Press | undefined} */
let press;
/** @type {Request | undefined} */
let request;
let switched = false;

const isFlagging = () => element("mode").getAttribute("aria-pressed") === "true";
/** @returns {GameEvent} */
const switchAsShown = () => ["Command", TOGGLE, { value: isFlagging() ? "on" : "off" }];

export function isWaiting() {
  return request !== undefined;
}

/** @param {Press | undefined} next */
function setPress(next) {
  if (press) board.squares[press.square]?.removeAttribute("data-held");
  press = next;
  if (press) board.squares[press.square].setAttribute("data-held", "");
}

/** @param {Request | undefined} next */
function setRequest(next) {
  request?.source?.removeAttribute("aria-busy");
  request = next;
  request?.source?.setAttribute("aria-busy", "true");
}

/**
 * A mouse's or finger's part in a press, and its square.
 * @param {GameEvent} event
 * @returns {[string?, (number | null)?]}
 */
export function pressPhase([kind, ...fields]) {
  if (kind === "Touch") return [fields[0] === "down" && !fields[6] ? "cancel" : fields[0], fields[2]];
  return kind === "Mouse" ? [fields[0] ? "down" : "up", fields[1]] : kind === "Focus" && fields[0] === null ? ["cancel"] : [];
}

/**
 * While no Python is there at all. The Dig / Flag switch works meanwhile.
 * @param {GameEvent} event
 */
export function holdPress(event) {
  const [phase, square] = pressPhase(event);
  if (event[1] === TOGGLE) {
    switched = true;
    element("mode").setAttribute("aria-pressed", `${!isFlagging()}`);
  }
  if (!phase || press?.complete || (phase !== "down" && !press)) return;
  const events = [...(press?.events ?? [switchAsShown()]), event];
  setPress(phase !== "cancel" && typeof square === "number" ? { events, square, picture: board.picture, complete: phase === "up" } : undefined);
}

/**
 * Until the whole app is there. Says whether it kept the event.
 * @param {GameEvent} event
 * @param {boolean} answered by the starter
 * @param {Element} [source]
 */
export function holdRequest(event, answered, source) {
  const [kind, name, onBoard, , modified] = event;
  const [phase, square] = pressPhase(event);
  // A player who goes on with the game no longer waits for anything.
  if (answered ? kind !== "Wake" : phase === "down" && square !== null) setRequest(undefined);
  const isKey = kind === "Key" && !modified && (/^\S$/.test(name) || (onBoard && [" ", "Enter"].includes(name)));
  const isKept = !answered && (isKey || (kind === "Command" && source && name !== TOGGLE) || (kind === "Click" && event[3]));
  if (isKept) setRequest({ event, source, picture: board.picture });
  return Boolean(isKept);
}

/**
 * A press or a hint was meant for the board as it was then. A dialog is wanted on any.
 * @param {import("./events.js").Send} send
 * @param {() => void} draw has the new Python draw its screen
 */
export function replayHeld(send, draw) {
  const [heldPress, heldRequest, lastSwitch] = [press, request, switched && switchAsShown()];
  setPress(undefined);
  setRequest(undefined);
  switched = false;
  draw();
  if (heldPress?.picture === board.picture) heldPress.events.forEach((event) => send(event));
  if (lastSwitch) send(lastSwitch);
  const opensDialog = heldRequest?.source?.hasAttribute("aria-haspopup");
  if (!heldRequest || !(opensDialog || heldRequest.picture === board.picture)) return;
  send(heldRequest.event, heldRequest);
  if (element("dialog").hasAttribute("open") && element("board").dataset.status === "playing") ignoreControlsFor(SURPRISE_MS);
}
