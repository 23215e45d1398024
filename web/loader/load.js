// The order of a start: the starter if Pyodide is not cached, then Pyodide, then all that is for later.

import { element, embedded, root, site } from "../page/site.js";
import { Downloads, WrongFileError } from "./download.js";
import { allStored } from "./inbox.js";
import { fetchOtherLanguages } from "./languages.js";
import { claimOlderGames } from "./older-embeds.js";
import { expectProgress, fail, showDownloaded, startAgain } from "./progress.js";
import { gather, run } from "./runtime.js";
import { fetchStarter, starter, starterIsExpected } from "./starter.js";
import { isWaiting, repeatRequest } from "./waiting.js";

/** @param {import("./starter.js").Page & { offline: import("./offline.js").Offline }} page */
export async function load(page) {
  const { offline } = page;
  // A reload would cost the starter's player their game where there is no network, or no storage.
  let needsReload = () => true;
  const retry = () => (needsReload() ? offline.reloadIntoNewest() : (startAgain(), startPyodide()));
  element("notice-retry").addEventListener("click", retry);
  if (typeof WebAssembly !== "object") return fail("noWebAssembly");
  if (!getComputedStyle(root).getPropertyValue("--page")) return fail("failed", "The styles did not arrive.");

  expectProgress();
  const downloads = await Downloads.open();
  if (!(await downloads.kept(site.runtime.wasm))) await fetchStarter(page);
  // Words would make an embed taller, and so move the page under a reader who is playing already.
  downloads.onProgress = () => showDownloaded(downloads.shareReceived, !(embedded && starterIsExpected) || isWaiting());
  await startPyodide();

  async function startPyodide() {
    needsReload = () => true;
    offline.register();
    const parts = await gather(downloads, offline).catch((error) => {
      // Asked at the retry, since the starter may begin after the download has failed.
      needsReload = () => !starter || (error instanceof WrongFileError && allStored);
      fail("failed", error);
    });
    if (!parts) return;
    downloads.forget();
    try {
      await run(parts);
    } catch (error) {
      return fail("crashed", error);
    }
    repeatRequest();
    claimOlderGames();
    await fetchOtherLanguages();
    offline.watch();
  }
}
