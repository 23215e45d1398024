// The page's own parts, for whichever Python is playing. They must work before any arrives.

import * as board from "./board.js";
import { rejectedColours } from "./colours.js";
import { drawFirstPaint } from "./first-paint.js";
import { holdFirstPress } from "./held.js";
import * as layout from "./layout.js";
import { listenToClicks, listenToPointers, squareOf, touchIsOurs } from "./pointers.js";
import { afterFrame, applyAnswer } from "./screen.js";
import { element, root, storagePrefix } from "./site.js";
import { followSystemTheme } from "./theme.js";
import * as viewport from "./viewport.js";
import { browserLanguage } from "./words.js";

export function startPage() {
  followSystemTheme();
  root.toggleAttribute("data-touch", matchMedia("(any-pointer: coarse)").matches);
  // The right button flags, and the middle one chords: neither may bring a menu or start scrolling.
  element("viewport").addEventListener("contextmenu", (event) => event.preventDefault());
  element("board").addEventListener("mousedown", (event) => event.button && event.preventDefault());
  const firstPaint = drawFirstPaint();
  viewport.followLayout();
  return {
    board,
    layout,
    viewport,
    firstPaint,
    storagePrefix,
    browserLanguage,
    rejectedColours,
    applyAnswer,
    afterFrame,
    listenToClicks,
    listenToPointers,
    squareOf,
    touchIsOurs,
    releaseFirstPress: holdFirstPress(),
  };
}
