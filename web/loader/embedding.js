// The game's side of an embed: it waits to be touched, and reports to the host page.

import { element } from "../page/site.js";
import { isAsleep, isFar } from "./sleep.js";

/**
 * Nothing here is private, so any parent may hear it.
 * @param {string} type
 * @param {unknown} detail
 */
export function tellParentPage(type, detail) {
  if (parent !== window && !(isAsleep && type === "size")) parent.postMessage({ minesweeper: type, detail }, "*");
}

/** @param {() => void} start called once */
export function whenTouched(start) {
  const waiting = new AbortController();
  const options = { signal: waiting.signal };

  function begin() {
    waiting.abort();
    element("loading").hidden = false;
    start();
  }

  element("loading").hidden = true;
  element("s0").tabIndex = 0;
  // A finger that only scrolls the host's page across the board ends in neither of the first two.
  window.addEventListener("pointerdown", (event) => event.pointerType === "mouse" && begin(), options);
  addEventListener("pointerup", begin, options);
  addEventListener("click", begin, options);
  window.addEventListener("keydown", ({ key }) => ["Tab", "Shift"].includes(key) || begin(), options);
  addEventListener("minesweeper-distance", () => isAsleep && !isFar && begin(), options);
  addEventListener("hashchange", () => location.reload(), options);
  addEventListener(
    "message",
    ({ source, data }) => {
      if (source !== parent) return;
      if (data?.minesweeper === "click") repeatEarlyClick(data.detail);
      if (data?.minesweeper === "click" || data === "start") begin();
    },
    options,
  );
}

/**
 * The reader clicked before there was a board to see. That is a move only where any square is safe.
 * @param {{ x: number, y: number }} place
 */
function repeatEarlyClick({ x, y }) {
  if (location.hash || document.querySelector("[role=gridcell]:not([data-state=hidden])")) return;
  const square = document.elementFromPoint(Number(x) || 0, Number(y) || 0)?.closest("[role=gridcell]");
  const mouse = { bubbles: true, isPrimary: true, pointerType: "mouse" };
  square?.dispatchEvent(new PointerEvent("pointerdown", { ...mouse, buttons: 1 }));
  square?.dispatchEvent(new PointerEvent("pointerup", mouse));
}
