// Applies Python's changes and effects to the page.

import { tellParentPage } from "../loader/embedding.js";
import { sleep } from "../loader/sleep.js";
import * as board from "./board.js";
import { notePanelButtons } from "./events.js";
import { markFinished } from "./finished.js";
import { forgetGame, keepFragment, setDepth } from "./history.js";
import * as layout from "./layout.js";
import { animate, stopMotion } from "./motion.js";
import { element, mayTakeFocus } from "./site.js";
import { followTheme } from "./theme.js";
import * as viewport from "./viewport.js";
import { useLanguage } from "./words.js";

/** @typedef {[string, string, string | null]} Change an element's id, an aspect of it, and the value */

// Changes to these can alter the room that the board has.
const ARRANGED = /^(root|overlay|notice|notice-text|panel|panel-body|hint-text|sitting|dialog|dialog-body)$/;

const SPOKEN_MS = 1000;
let announced = 0;

/** @type {typeof import("./markup.js") | undefined} only the whole app sends markup */
let markup;

/** @param {typeof import("./markup.js")} module */
export function useMarkup(module) {
  markup = module;
}

/** @param {Element | null} node */
function canHoldFocus(node) {
  return node instanceof HTMLElement && node.getClientRects().length > 0 && !node.matches(":disabled, [data-idle]");
}

/** @param {string} id of the control that had the focus, and may have gone */
function refocus(id) {
  const fallback = element("dialog").hasAttribute("open") ? element("dialog-body") : document.querySelector("#board [tabindex='0']");
  const target = id && canHoldFocus(element(id)) ? element(id) : fallback;
  if (target instanceof HTMLElement) target.focus({ preventScroll: true });
}

/** @param {string | null} value the square and the milliseconds */
function placeRing(value) {
  const ring = element("ring");
  ring.toggleAttribute("data-on", value !== null);
  if (value === null) return;
  const [square, ms] = value.split(" ");
  const { x, y, width, height } = board.squares[Number(square)].getBoundingClientRect();
  Object.assign(ring.style, { left: `${x + width / 2}px`, top: `${y + height / 2}px` });
  ring.style.setProperty("--hold", `${ms}ms`);
}

/**
 * Orca drops words that equal the last, and reads old ones again when a dialog closes.
 * So every other announcement ends in a no-break space, and each is removed once it has been heard.
 * @param {string} words
 */
function announce(words) {
  const line = Object.assign(document.createElement("p"), { textContent: words + "\u00a0".repeat(announced++ % 2) });
  element(element("dialog").hasAttribute("open") ? "dialog-speech" : "speech").append(line);
  setTimeout(() => line.remove(), SPOKEN_MS);
}

/** @type {Record<string, (node: HTMLElement, value: string | null) => void>} */
const ASPECTS = {
  picture(_, value) {
    const [width, height, picture] = (value ?? "").split(" ");
    board.draw(Number(width), Number(height), picture);
    markFinished(board.lastChanged);
  },
  text(node, value) {
    if (node.firstChild instanceof Text) node.firstChild.data = value ?? "";
    else node.textContent = value;
  },
  html: (node, value) => markup?.patch(node, value ?? ""),
  markup: (node, value) => (node.innerHTML = value ?? ""),
  language(_, value) {
    useLanguage(value ?? "en");
    board.relabel();
  },
  open(_, value) {
    markup?.showDialog(value);
    // Orca often misses a move of the focus whose last holder has gone.
    if (value) announce(element("dialog-title").textContent ?? "");
  },
  towards: (_, value) => markup?.movePointer(value),
  at: (_, value) => placeRing(value),
  tabindex: (node, value) => (node.tabIndex = Number(value ?? -1)),
};

/** @type {Record<string, (...parts: any[]) => void>} by the names of Python's effects */
const EFFECTS = {
  Announce: announce,
  FocusOn: (id) => mayTakeFocus() && element(id)?.focus({ preventScroll: true }),
  FocusSquare(square) {
    board.squares[square].focus({ preventScroll: true });
    viewport.reveal([square]);
  },
  ScrollIntoView(squares) {
    // The board may have been replaced since the effect was asked for.
    const present = squares.filter((/** @type {number} */ square) => square < board.squares.length);
    if (!present.length) return;
    if (element("board").contains(document.activeElement)) refocus("");
    viewport.reveal(present);
  },
  LookAt: viewport.lookAt,
  Animate: animate,
  TellParentPage: tellParentPage,
  Sleep: sleep,
  Vibrate: (ms) => navigator.vibrate?.(ms),
  ForgetAddress: forgetGame,
  KeepFragment: keepFragment,
};

/** A card that cannot grow would otherwise open its details out of sight. */
function scrollToDetails() {
  const details = document.getElementById("result-details");
  if (details && document.documentElement.dataset.tray === "column") element("panel").scrollTop = details.offsetTop - element("panel").offsetTop;
}

/** @param {Change[]} changes */
export function applyChanges(changes) {
  for (const [id, aspect, value] of changes) {
    const node = document.getElementById(id);
    if (!node) continue;
    if (Object.hasOwn(ASPECTS, aspect)) ASPECTS[aspect](node, value);
    else if (value === null) node.removeAttribute(aspect);
    else node.setAttribute(aspect, value);
    if (aspect === "data-theme" || aspect === "data-palette") followTheme();
    if (aspect === "data-dim-finished") markFinished();
    if (id === "panel-body") notePanelButtons();
    if (aspect === "data-square") layout.followSetting();
    if (aspect === "data-depth") setDepth(Number(value));
    // An ending leaves the last openings alone, since restyling them would hold up its first frame.
    if (aspect === "data-scene" || (id === "board" && aspect === "data-status" && /new|paused/.test(`${value}`))) stopMotion();
  }
}

/**
 * @param {Change[]} changes
 * @param {[string, ...unknown[]][]} effects
 */
export function applyAnswer(changes, effects) {
  const [focused, shape] = [document.activeElement, layout.shape()];
  const hadClosedDetails = document.getElementById("details")?.getAttribute("aria-expanded") === "false";
  if (changes.some(([id]) => id === "dialog")) markup?.notePlace();
  applyChanges(changes);
  // Before the measuring, so that the moving squares are styled only once.
  for (const [name, ...parts] of effects) if (name === "Animate") EFFECTS[name](...parts);
  if (shape !== layout.shape() || changes.some(([id, aspect]) => ARRANGED.test(id) || aspect === "data-still")) {
    layout.arrange();
    if (hadClosedDetails) scrollToDetails();
    // A dialog that has just opened or closed has put the focus where it belongs.
    const now = document.activeElement;
    if (focused && focused !== document.body && (now === document.body || !canHoldFocus(now))) refocus(focused.id);
  }
  for (const [name, ...parts] of effects) if (name !== "Animate") EFFECTS[name](...parts);
}
