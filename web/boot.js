// Draws the board at once, then brings in Python, which does everything else.

import { connectToHost, tellHost } from "./loader/host.js";
import { Offline } from "./loader/offline.js";
import { fail, finishLoading } from "./loader/progress.js";
import { startPython } from "./loader/runtime.js";
import * as board from "./page/board.js";
import { drawGlimpse } from "./page/glimpse.js";
import { holdFirstPress } from "./page/held.js";
import * as layout from "./page/layout.js";
import { element, embedded, storagePrefix } from "./page/site.js";
import { browserLanguage, useLanguage } from "./page/words.js";

element("stuck").remove();
const glimpse = drawGlimpse();
layout.arrange();
addEventListener("resize", layout.arrange);

const offline = new Offline();

// What web/ui uses. Drawing stays here because the first paint needs it before Python exists.
const page = {
  board,
  layout,
  offline,
  glimpse,
  storagePrefix,
  browserLanguage,
  useLanguage,
  tellHost,
  fail,
  finishLoading,
  releaseFirstPress: holdFirstPress(),
  /** @type {Event | undefined} It can come before Python listens. */
  installPrompt: undefined,
};
Object.assign(globalThis, { minesweeperPage: page });

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  page.installPrompt = event;
});

if (embedded) connectToHost(() => startPython(offline));
else startPython(offline);
