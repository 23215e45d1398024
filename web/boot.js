// Draws the board at once, then brings in Python, which does everything else.

import { tellHost, whenTouched } from "./loader/host.js";
import { catalogue } from "./loader/languages.js";
import { load } from "./loader/load.js";
import { Offline } from "./loader/offline.js";
import { adoptOlderGames } from "./loader/older-embeds.js";
import { fail, finishLoading } from "./loader/progress.js";
import { handOver } from "./loader/starter.js";
import { lastWritten } from "./loader/storage.js";
import { holdRequests } from "./loader/waiting.js";
import { startPage } from "./page/index.js";
import { element, embedded, query, root } from "./page/site.js";

element("stuck").remove();
root.toggleAttribute("data-embedded", embedded);
adoptOlderGames();

const offline = new Offline();

// What web/ui uses. Drawing stays here because the first paint needs it before Python exists.
const page = {
  ...startPage(),
  offline,
  catalogue,
  handOver,
  lastWritten,
  tellHost,
  fail,
  finishLoading,
  /** @type {Event | undefined} It can come before Python listens. */
  installPrompt: undefined,
};
Object.assign(globalThis, { minesweeperPage: page });

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  page.installPrompt = event;
});

holdRequests();
if (embedded || query.load === "touch") whenTouched(() => load(page));
else load(page);
