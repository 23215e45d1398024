// Patches panels and dialogs in place, so that the focus, folds and typed text stay. It arrives with Pyodide.

import { Idiomorph } from "idiomorph";

import { drawPicture } from "./picture.js";
import { element, mayTakeFocus, root } from "./site.js";
import "./swipe.js";

export * as files from "./files.js";

const [dialog, body] = [/** @type {HTMLDialogElement} */ (element("dialog")), element("dialog-body")];
const notice = element("notice");
const HUSH_MS = 300;
element("symbols").insertAdjacentHTML("beforeend", LATER_ICONS);

/** @type {{ name: string, scrolled: number, focused: string }[]} the dialogs that Back returns to, and how each was left */
let trail = [];
let hushTimer = 0;
let isRevealed = false;

/**
 * @param {HTMLElement} node
 * @param {string} markup
 */
export function patch(node, markup) {
  morph(node, markup);
  if (!notice.isConnected) element("dialog-head").after(notice);
  fitTexts();
  drawPicture();
  reveal();
}

/** A long list opens at the part that matters, and what replaces it opens at its top. */
function reveal() {
  const part = dialog.open ? body.querySelector("[data-reveal]") : null;
  if (part && !isRevealed) part.scrollIntoView({ block: "center" });
  else if (isRevealed && !part) body.scrollTop = 0;
  isRevealed = Boolean(part);
}

/**
 * @param {HTMLElement} node
 * @param {string} markup
 */
function morph(node, markup) {
  /** @type {WeakSet<Element>} fields whose text Python has left as it was, so that what was typed stays */
  const unchanged = new WeakSet();
  Idiomorph.morph(node, markup, {
    morphStyle: "innerHTML",
    callbacks: {
      beforeNodeMorphed: (/** @type {any} */ old, /** @type {any} */ next) => {
        if (old.matches?.("textarea, [type=number]") && old.defaultValue === next.defaultValue) unchanged.add(old);
        return true;
      },
      beforeNodeRemoved: (old) => old !== notice,
      beforeAttributeUpdated: (name, old) => !(name === "value" ? unchanged.has(old) : name === "open" ? old.matches("details") : name === "height" && old.matches("iframe")),
    },
  });
}

// A finger that paints must report each square that it crosses, and not only the one that it landed on.
window.addEventListener("pointerdown", ({ target, pointerId }) => {
  if (root.dataset.scene === "position-editor") /** @type {Element} */ (target).releasePointerCapture(pointerId);
});

// An error stands by the fields that caused it, so the notice waits in a form from the moment that it is sent.
addEventListener("submit", ({ target }) => dialog.open && /** @type {HTMLElement} */ (target).append(notice), true);
addEventListener("submit", () => dialog.open && !notice.hidden && notice.scrollIntoView({ block: "nearest" }));
addEventListener("change", ({ target }) => dialog.open && /** @type {Element} */ (target).matches("[type=file]") && element("dialog-head").after(notice), true);

// The preview in the Embed dialog is as tall as it asks to be, as on a real page.
addEventListener("message", ({ source, data }) => {
  const preview = /** @type {HTMLIFrameElement | null} */ (document.getElementById("embed-preview"));
  if (source === preview?.contentWindow && data?.minesweeper === "size") preview.height = `${Number(data.detail.height)}`;
});

/** @param {string | null} value the column, the row and the milliseconds to get there */
export function movePointer(value) {
  const [pointer, [x, y, ms]] = [element("pointer"), (value ?? "").split(" ")];
  Object.assign(pointer.style, { transitionDuration: `${ms ?? 0}ms`, translate: value && `calc(var(--square) * ${x}) calc(var(--square) * ${y})` });
  pointer.hidden = value === null;
}

/** A text that cannot be edited is shown whole. */
function fitTexts() {
  for (const box of dialog.open ? dialog.querySelectorAll("textarea") : []) {
    if (!box.readOnly) continue;
    box.style.height = "0";
    box.style.height = `${box.scrollHeight + box.offsetHeight - box.clientHeight}px`;
  }
}

/** Call it before the open dialog's content changes. */
export function notePlace() {
  const last = trail.at(-1);
  if (last && dialog.open) Object.assign(last, { scrolled: body.scrollTop, focused: document.activeElement?.id });
}

/** Unless it is out of sight below some text, which is then to be read first. Never a list: see `hushLists`. */
function firstField() {
  const fields = [...body.querySelectorAll("button:enabled, textarea, summary, input:not([type=radio]), input:checked")];
  const first = fields.find((field) => field.getClientRects().length);
  return first && first.getBoundingClientRect().top < body.getBoundingClientRect().bottom ? first : undefined;
}

// On a desktop all the controls stand in one row, and Tab must go through them from left to right.
function orderControls() {
  const [status, dock, isWide] = [element("status"), element("dock"), root.dataset.layout === "wide"];
  if (isWide === (element("hint").parentNode === status)) return;
  const [difficulty, zoom, hint, menu] = ["difficulty", "zoom", "hint", "menu"].map(element);
  const focused = /** @type {HTMLElement} */ (document.activeElement);
  status.prepend(isWide ? difficulty : menu);
  if (isWide) status.append(zoom, hint, menu);
  else dock.prepend(difficulty, zoom, hint);
  focused.focus({ preventScroll: true });
}
addEventListener("minesweeper-arranged", orderControls);
orderControls();

/** @param {string | null} name */
export function showDialog(name) {
  document.body.toggleAttribute("data-dialog", name !== null);
  // A modal dialog makes all else inert, so the notice goes where it can be seen and heard.
  if (name === null) {
    element("tray").prepend(notice);
    delete dialog.dataset.name;
    dialog.close();
    if (root.dataset.depth === "0") trail = [];
    return;
  }
  const index = trail.findIndex((each) => each.name === name);
  trail = index < 0 ? [...trail, { name, scrolled: 0, focused: "" }] : trail.slice(0, index + 1);
  const { scrolled, focused } = trail[trail.length - 1];
  dialog.dataset.name = name;
  element("dialog-head").after(notice);
  dialog.inert = !dialog.open && !mayTakeFocus(); // opening would take the host page's focus
  if (!dialog.open) dialog.showModal();
  fitTexts();
  body.scrollTop = scrolled;
  isRevealed = scrolled > 0 && body.querySelector("[data-reveal]") !== null;
  reveal();
  const first = /** @type {HTMLElement} */ ((focused && body.querySelector(`[id="${focused}"]`)) || body.querySelector("[autofocus]") || firstField() || body);
  // Text with nothing to press in it must still scroll by the keyboard.
  body.tabIndex = firstField() ? -1 : 0;
  first.focus({ preventScroll: true });
  hushLists(first);
  dialog.inert = false;
}

/**
 * Chromium reports each list that appears as a changed one. Orca would read them all, and lose the focus among them.
 * It reports no inert list, but it does report one that is only `aria-hidden`.
 * @param {Element} focused
 */
function hushLists(focused) {
  for (const list of body.querySelectorAll("select")) list.inert = list !== focused;
  clearTimeout(hushTimer);
  hushTimer = window.setTimeout(wakeLists, HUSH_MS);
}

function wakeLists() {
  for (const list of body.querySelectorAll("select")) list.inert = false;
}
// An inert list takes no focus and no press, so a quick player ends the wait.
for (const type of ["keydown", "pointermove", "pointerdown"]) dialog.addEventListener(type, wakeLists, true);
