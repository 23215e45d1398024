// The game's side of an embed: it waits to be started, and reports to the host page.

import { element, embedded, root } from "../page/site.js";

/**
 * Nothing here is private, so any parent may hear it.
 * @param {string} type
 * @param {unknown} detail
 */
export function tellHost(type, detail) {
  if (parent !== window) parent.postMessage({ minesweeper: type, detail }, "*");
}

/** @param {() => void} start called once, at the reader's first click */
export function connectToHost(start) {
  const waiting = new AbortController();
  const options = { signal: waiting.signal };
  const button = element("begin");

  function begin() {
    waiting.abort();
    if (document.activeElement === button) element("s0").focus({ preventScroll: true });
    button.hidden = true;
    element("loading").hidden = false;
    start();
  }

  root.toggleAttribute("data-embedded", embedded);
  button.hidden = false;
  element("loading").hidden = true;
  addEventListener("click", begin, options);
  addEventListener("auxclick", begin, options);
  addEventListener("message", ({ source, data }) => source === parent && data === "start" && begin(), options);
}
