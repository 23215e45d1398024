// Applies Python's answer to the page. It comes as one text, since each call from Python has its price.

import * as board from "./board.js";
import * as layout from "./layout.js";
import { animate, stopMotion } from "./motion.js";
import { element } from "./site.js";
import { colourBars } from "./theme.js";
import * as viewport from "./viewport.js";
import { useLanguage } from "./words.js";

// Changes to these can alter the room that the board has.
const ARRANGED = /^(root|notice|notice-text|panel|panel-body|hint-text|live-remark|dialog|dialog-body)$/;

const dialog = /** @type {HTMLDialogElement} */ (element("dialog"));

/** @param {Element | null} node */
function canHoldFocus(node) {
  return node instanceof HTMLElement && node.getClientRects().length > 0 && !node.matches(":disabled, [data-idle]");
}

/** @param {string} id of the control that had the focus, and may have been drawn anew */
function refocus(id) {
  const fallback = dialog.open ? element("dialog-body") : document.querySelector("#board [tabindex='0']");
  const target = id && canHoldFocus(element(id)) ? element(id) : fallback;
  if (target instanceof HTMLElement) target.focus({ preventScroll: true });
}

/** A text that cannot be edited is shown whole. */
function fitTexts() {
  for (const box of dialog.querySelectorAll("textarea")) {
    if (!box.readOnly) continue;
    box.style.height = "0";
    box.style.height = `${box.scrollHeight + box.offsetHeight - box.clientHeight}px`;
  }
}

/** @param {string | null} name */
function showDialog(name) {
  const body = element("dialog-body");
  document.body.toggleAttribute("data-dialog", name !== null);
  // A modal dialog makes all else inert, so the notice goes where it can be seen and heard.
  if (name === null) {
    element("tray").prepend(element("notice"));
    dialog.close();
    return;
  }
  dialog.dataset.name = name;
  element("dialog-head").after(element("notice"));
  if (!dialog.open) dialog.showModal();
  body.scrollTop = 0;
  const first = /** @type {HTMLElement} */ (body.querySelector("[autofocus]") ?? body);
  first.focus({ preventScroll: true });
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

/** @type {Record<string, (node: HTMLElement, value: string | null) => void>} */
const ASPECTS = {
  picture(_, value) {
    const [width, height, picture] = (value ?? "").split(" ");
    board.draw(Number(width), Number(height), picture);
  },
  text(node, value) {
    if (node.firstChild instanceof Text) node.firstChild.data = value ?? "";
    else node.textContent = value;
  },
  html: (node, value) => (node.innerHTML = value ?? ""),
  value: (node, value) => value === null || Object.assign(node, { value }),
  language(_, value) {
    useLanguage(value ?? "en");
    board.relabel();
  },
  open: (_, value) => showDialog(value),
  at: (_, value) => placeRing(value),
  tabindex: (node, value) => (node.tabIndex = Number(value ?? -1)),
};

/** @type {Record<string, (...parts: any[]) => void>} by the names of Python's effects */
const EFFECTS = {
  // A new element is spoken even when its words are the same as the last.
  Announce: (textContent) => element("speech").replaceChildren(Object.assign(document.createElement("p"), { textContent })),
  FocusOn: (id) => element(id)?.focus({ preventScroll: true }),
  FocusSquare(square) {
    board.squares[square].focus({ preventScroll: true });
    viewport.reveal([square]);
  },
  Reveal(squares) {
    // The board may have been replaced since the effect was asked for.
    const present = squares.filter((/** @type {number} */ square) => square < board.squares.length);
    if (!present.length) return;
    if (element("board").contains(document.activeElement)) refocus("");
    viewport.reveal(present);
  },
  LookAt: viewport.lookAt,
  Animate: animate,
};

/** @param {string} answer JSON: the changes as [id, aspect, value], then the effects as [name, ...parts] */
export function applyAnswer(answer) {
  /** @type {[[string, string, string | null][], [string, ...unknown[]][]]} */
  const [changes, effects] = JSON.parse(answer);
  const [focused, shape] = [document.activeElement, layout.shape()];
  let needsArranging = false;
  for (const [id, aspect, value] of changes) {
    const node = document.getElementById(id);
    if (!node) continue;
    if (Object.hasOwn(ASPECTS, aspect)) ASPECTS[aspect](node, value);
    else if (value === null) node.removeAttribute(aspect);
    else node.setAttribute(aspect, value);
    // Squares are styled by this and not by the status, so that a first move does not restyle them all.
    if (id === "board" && aspect === "data-status") node.toggleAttribute("data-still", value !== "new" && value !== "playing");
    if (aspect === "data-theme") colourBars();
    if (aspect === "data-square") layout.followSetting();
    if (aspect === "data-scene" || (id === "board" && aspect === "data-status" && value !== "playing")) stopMotion();
    needsArranging ||= ARRANGED.test(id);
  }
  if (needsArranging || shape !== layout.shape()) {
    if (dialog.open) fitTexts();
    layout.arrange();
    // A dialog that has just opened or closed has put the focus where it belongs.
    const now = document.activeElement;
    if (focused && focused !== document.body && (now === document.body || !canHoldFocus(now))) refocus(focused.id);
  }
  for (const [name, ...parts] of effects) EFFECTS[name](...parts);
}

/**
 * Returns a function that has `work` done once, just after the next frame is drawn.
 * @param {() => unknown} work
 */
export function afterFrame(work) {
  const channel = new MessageChannel();
  let asked = false;
  // The timer lets whatever was waiting for the frame, such as the next press, go first.
  channel.port1.onmessage = () =>
    setTimeout(() => {
      asked = false;
      work();
    });
  return () => {
    if (!asked) requestAnimationFrame(() => channel.port2.postMessage(null));
    asked = true;
  };
}
