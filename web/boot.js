// Draws the board at once, then brings in Python, which does everything else.

import { tellHost, whenTouched } from "./loader/host.js";
import { catalogue } from "./loader/languages.js";
import { load } from "./loader/load.js";
import { Offline } from "./loader/offline.js";
import { adoptOlderGames } from "./loader/older-embeds.js";
import { fail, finishLoading } from "./loader/progress.js";
import { handOver } from "./loader/starter.js";
import { holdRequests } from "./loader/waiting.js";
import * as board from "./page/board.js";
import { drawGlimpse } from "./page/glimpse.js";
import { holdFirstPress } from "./page/held.js";
import * as layout from "./page/layout.js";
import { element, embedded, query, root, storagePrefix } from "./page/site.js";
import { browserLanguage, useLanguage } from "./page/words.js";

element("stuck").remove();
root.toggleAttribute("data-embedded", embedded);
adoptOlderGames();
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
  catalogue,
  handOver,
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

holdRequests();
if (embedded || query.load === "touch") whenTouched(() => load(offline));
else load(offline);
