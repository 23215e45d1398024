// What the player sees while the game loads, and when it cannot.

import { arrange } from "../page/layout.js";
import { element } from "../page/site.js";
import { words } from "../page/words.js";

const STALL_MS = 8000;

const bar = /** @type {HTMLProgressElement} */ (element("loading"));
let stallTimer = 0;
let failed = false;

/** @param {string} text */
function showStatus(text) {
  const panel = element("panel");
  element("panel-body").textContent = text;
  if (!panel.dataset.kind) {
    panel.dataset.kind = "optional";
    arrange();
  }
}

/** @param {string | null} word */
function showNotice(word) {
  if (!word && element("notice").hidden) return;
  element("notice").hidden = !word;
  element("notice-close").hidden = Boolean(word);
  element("notice-text").textContent = word ? words[word] : "";
  element("notice-retry").hidden = !word || word === "noWebAssembly";
  element("notice-retry").textContent = word ? words.retry : "";
  arrange();
}

/**
 * Silence brings a notice, which goes again if the download moves on: slow is not broken.
 * @param {string} word
 * @param {number} ms
 */
export function expectProgress(word = "stalled", ms = STALL_MS) {
  clearTimeout(stallTimer);
  if (failed) return;
  showNotice(null);
  stallTimer = window.setTimeout(showNotice, ms, word);
}

export function expectNothing() {
  clearTimeout(stallTimer);
  if (!failed) showNotice(null);
}

/**
 * @param {number} share of all the bytes to be downloaded
 * @param {boolean} inWords as well as by the bar
 */
export function showDownloaded(share, inWords) {
  if (failed) return;
  bar.value = share;
  const text = share < 1 ? words.downloading.replace("{percent}", `${Math.floor(share * 100)}`) : words.starting;
  if (inWords || element("panel").dataset.kind) showStatus(text);
  expectProgress();
}

export function finishLoading() {
  clearTimeout(stallTimer);
  showNotice(null);
  bar.remove();
}

/**
 * @param {string} word
 * @param {unknown} [cause]
 */
export function fail(word, cause) {
  if (failed) return;
  failed = true;
  if (cause) console.warn(cause);
  clearTimeout(stallTimer);
  bar.hidden = true;
  element("panel").removeAttribute("data-kind");
  showNotice(word);
}

export function startAgain() {
  failed = bar.hidden = false;
  expectProgress();
}
