// Turns the browser's events into those of app/engine/events.py, for whichever Python is playing.

import * as board from "./board.js";
import { isGliding, noteScroll } from "./glide.js";
import { followHistory } from "./history.js";
import { element } from "./site.js";
import { storagePrefix } from "./storage.js";
import { followVisibility, isVisible } from "./visibility.js";

/**
 * @typedef {[string, ...any[]]} GameEvent a class's name, and then its fields
 * @typedef {(event: GameEvent, extras?: { source?: Element, data?: Uint8Array }) => boolean} Send says if it was consumed
 */

const PHASES = { pointerdown: "down", pointermove: "move", pointerup: "up", pointercancel: "cancel" };
const BARREL = 2;
const TYPED_INTO = "input:not([type=range]), select, textarea";
const CONTROLS = "button, label, input, select, summary, a";
const dialog = /** @type {HTMLDialogElement} */ (element("dialog"));

/** @type {Send} */
let send;
let fromScreenReader = false;
let [barrel, wasTab] = [false, false];
let lastMouse = "";
let [pressedAt, controlsActFrom] = [0, 0];
/** @type {EventTarget | null} */
let pressedOn = null;
/** @type {Map<string, number>} when each button of the panel was first drawn */
let shownAt = new Map();

/** @param {number} ms in which a press is taken as meant for whatever was there before */
export function ignoreControlsFor(ms) {
  controlsActFrom = performance.now() + ms;
}

/** @param {HTMLElement} control */
const nameOf = ({ id, dataset }) => `${id} ${dataset.do} ${dataset.with}`;

/** Call it when the panel has changed. A slow device handles a press late, when a new button may lie under it. */
export function notePanelButtons() {
  const names = [...element("panel").querySelectorAll("button")].map(nameOf);
  shownAt = new Map(names.map((name) => [name, shownAt.get(name) ?? Infinity]));
  requestAnimationFrame(() => shownAt.forEach((time, name) => shownAt.set(name, Math.min(time, performance.now()))));
}

/**
 * @param {Event} event
 * @param {string} selector
 * @returns {any}
 */
function closest({ target }, selector) {
  return target instanceof Element ? target.closest(selector) : null;
}

/** @param {Event} event */
function squareOf(event) {
  const square = closest(event, "[role=gridcell]");
  return square && Number(square.id.slice(1));
}

/**
 * @param {HTMLElement} source
 * @returns {GameEvent}
 */
function commandOf(source, more = {}, name = source.dataset.do) {
  return ["Command", name, { ...JSON.parse(source.dataset.with ?? "{}"), ...more }];
}

const back = () => send(["Command", "page.back"]);

/**
 * VoiceOver on iOS sends a pointer under a pixel wide at the wrong square, and then a click at the right one.
 * Some Android phones give a real finger no size either.
 * @param {PointerEvent} event
 */
function isScreenReader({ width, height, pressure, pointerType }) {
  const agent = navigator.userAgent;
  return width < 1 && height < 1 && pointerType !== "pen" && !/Android/.test(agent) && (!pressure || /Mac/.test(agent));
}

/** @param {PointerEvent} event */
function pointer(event) {
  const { buttons, clientX: x, clientY: y, timeStamp: time, pointerType } = event;
  const [phase, square] = [PHASES[/** @type {keyof PHASES} */ (event.type)], squareOf(event)];
  if (phase === "down") {
    [pressedAt, pressedOn, fromScreenReader] = [time, event.target, isScreenReader(event)];
    // A pen with its barrel button held is a right mouse button, until it is lifted.
    barrel = pointerType === "pen" && Boolean(buttons & BARREL);
  }
  if (fromScreenReader) return;
  if (pointerType === "pen" && barrel) {
    if (phase !== "move") send(["Mouse", phase === "down" ? BARREL : 0, square, time, false, x, y]);
  } else if (pointerType !== "mouse") {
    // A touch that stops a moving board is on no square.
    send(["Touch", phase, event.pointerId, phase === "down" && isGliding(time) ? null : square, x, y, time, event.isPrimary]);
  } else if (phase === "cancel") {
    send(["Focus", null]);
  } else if (lastMouse !== `${buttons} ${square}`) {
    lastMouse = `${buttons} ${square}`;
    send(["Mouse", buttons, square, time, event.ctrlKey, x, y]);
  }
}

/** @param {MouseEvent} event */
function click(event) {
  const { detail, timeStamp } = event;
  const square = squareOf(event);
  if (square !== null) return void send(["Click", square, timeStamp, !detail]);
  const onBackdrop = event.target === dialog && pressedOn === dialog;
  const control = onBackdrop ? dialog : (closest(event, "label") ?? closest(event, CONTROLS));
  if (!control) return;
  const name = nameOf((control.matches("label") && control.querySelector("input")) || control);
  const isTooEarly = pressedAt < Math.max(controlsActFrom, (closest(event, "#panel") && shownAt.get(name)) ?? 0);
  if (detail && (isTooEarly || send(["ControlPress", name, event.clientX, event.clientY, pressedAt, timeStamp]))) event.preventDefault();
  else if (onBackdrop) send(["Command", "page.close_dialogs"]);
  else if (control.matches("button[data-do]")) send(commandOf(control), { source: control });
}

/** @param {KeyboardEvent} event */
function key(event) {
  const field = closest(event, TYPED_INTO);
  wasTab = event.key === "Tab";
  // A link is one line, so Enter after it can only mean "open".
  if (field?.id === "paste-link" && event.key === "Enter" && /^.*=.*$/.test(field.value)) {
    event.preventDefault();
    field.form.requestSubmit();
  }
  if (!event.key || (field && event.key !== "Escape")) return;
  // On a Cyrillic or Greek keyboard, the letter in that place.
  const name = event.key > "~" && event.code.startsWith("Key") ? event.code.slice(3) : event.key;
  const onBoard = squareOf(event) !== null || event.target === document.body;
  if (send(["Key", name, onBoard, event.shiftKey, event.ctrlKey || event.altKey || event.metaKey, event.repeat, event.timeStamp])) event.preventDefault();
}

/** @param {FocusEvent} event */
function focus(event) {
  const square = /** @type {HTMLElement} */ (event.target);
  // The one tab stop is the cursor's square, so there Python has nothing to learn, unless Tab has led to it.
  if (square.tabIndex || wasTab) send(["Focus", squareOf(event), wasTab]);
  wasTab = false;
}

/** @param {Event} event */
function edit(event) {
  const form = closest(event, "form[data-check]");
  if (form && event.type === "input") send(commandOf(form, Object.fromEntries(new FormData(form)), form.dataset.check));
  const field = closest(event, "input[data-do], select[data-do]");
  // A slider acts as it is dragged, and any other field once it has changed.
  if (!field || (field.type === "range") !== (event.type === "input")) return;
  if (field.type !== "file") send(commandOf(field, { value: field.type === "checkbox" ? (field.checked ? "on" : "") : field.value }));
}

/** @param {Send} receiver */
export function listenToEvents(receiver) {
  send = receiver;
  /** @type {[EventTarget, string, (event: any) => unknown][]} */
  const listeners = [
    [window, Object.keys(PHASES).join(" "), pointer],
    [window, "click", click],
    [window, "keydown keyup", () => document.documentElement.toggleAttribute("data-keys", true)],
    [window, "keydown", key],
    [window, "input change", edit],
    [window, "submit", (event) => (event.preventDefault(), send(commandOf(event.target, Object.fromEntries(new FormData(event.target)))))],
    // files.js takes the file, and the browser must not open it in place of the game.
    [window, "dragover drop", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault()],
    [window, "blur", () => send(["Focus", null])],
    [window, "pagehide", () => send(["Visibility", false])],
    [window, "message", ({ source, data, timeStamp }) => source === parent && data?.minesweeper === "scroll" && noteScroll(timeStamp)],
    [window, "storage minesweeper-language", ({ key: name }) => (name ?? storagePrefix).startsWith(storagePrefix) && send(["OutsideChange"])],
    [window, "minesweeper-language-failed", () => send(["Command", "settings.report_missing_language", {}])],
    [window, "minesweeper-turn", () => send(["Turn", board.turned])],
    [window, "minesweeper-viewed", ({ detail }) => send(["Viewed", ...detail])],
    [element("board"), "focusin", focus],
    // The right button flags, and the middle one chords: neither may bring a menu or start scrolling.
    [element("viewport"), "contextmenu", (event) => event.preventDefault()],
    [element("board"), "mousedown", (event) => event.button && event.preventDefault()],
    // This stops iOS's double-tap zoom, and the click that would follow. A screen reader's click must go through.
    [element("viewport"), "touchend", (event) => event.cancelable && !fromScreenReader && event.preventDefault()],
    // Android's Back comes as these while a dialog is open. It cannot always be stopped from closing it.
    [dialog, "cancel", (event) => event.target === dialog && event.cancelable && (event.preventDefault(), back())],
    [dialog, "minesweeper-swiped", () => send(["Command", "page.close_dialogs"])],
    [dialog, "close", () => !dialog.open && dialog.dataset.name && back()],
  ];
  for (const [target, types, listener] of listeners) for (const type of types.split(" ")) target.addEventListener(type, listener);
  followVisibility(() => send(["Visibility", isVisible()]));
  followHistory(back, (fragment) => send(["Navigated", fragment]));
}
