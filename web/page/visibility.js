// Whether the board can be seen: the page is in front, and the board is not scrolled away, as in an embed.
import { element } from "./site.js";

let isInView = true;

export function isVisible() {
  return isInView && !document.hidden;
}

/** @param {() => unknown} changed */
export function followVisibility(changed) {
  function setInView(/** @type {boolean} */ inView) {
    if (inView === isInView) return;
    isInView = inView;
    changed();
  }
  new IntersectionObserver((entries) => entries.forEach((entry) => setInView(entry.isIntersecting))).observe(element("stage"));
  // The clock runs whenever the board takes moves, and keys can reach a board that is out of view.
  for (const type of ["keydown", "pointerdown", "click"]) addEventListener(type, () => setInView(true), true);
  addEventListener("pageshow", changed);
  document.addEventListener("visibilitychange", changed);
}
