// The order of a start: the starter if Pyodide is not cached, then Pyodide, then all that is for later.

import { isWaiting } from "../page/held.js";
import { keepAcrossReload } from "../page/history.js";
import { element, embedded, root, site } from "../page/site.js";
import { askServer, Downloads } from "./download.js";
import { fetchOtherLanguages } from "./languages.js";
import { offline } from "./platform.js";
import { expectProgress, fail, showDownloaded, startAgain } from "./progress.js";
import { gather, run } from "./runtime.js";
import { fetchStarter, handOver, starterIsExpected } from "./starter.js";

/** @type {Downloads | undefined} for as long as Pyodide's files are still to come */
let downloads;
let attempts = 0;

/**
 * @param {string | undefined} mode of the game in the first paint
 * @param {Promise<void>} recovered resolves once the storage may be used
 */
export async function load(mode, recovered) {
  element("notice-retry").addEventListener("click", retry);
  if (typeof WebAssembly !== "object") return fail("noWebAssembly");
  if (!getComputedStyle(root).getPropertyValue("--page")) return fail("failed", "The styles did not arrive.");

  expectProgress();
  const opened = await Downloads.open();
  if (site.starterModes.includes(`${mode}`) && !(await opened.kept(site.runtime.wasm))) await fetchStarter(recovered);
  await recovered;
  // Words would make an embed taller, and so move the page under a reader who is playing already.
  opened.onProgress = () => showDownloaded(opened.fractionReceived, !(embedded && starterIsExpected) || isWaiting());
  await startPyodide((downloads = opened));
}

/** @param {Downloads} source */
async function startPyodide(source) {
  const attempt = attempts++;
  offline.register();
  const parts = await gather(source, attempt).catch((error) => void (attempt === attempts - 1 && fail("failed", error)));
  if (!parts || attempt !== attempts - 1) return;
  downloads = undefined;
  source.forget();
  try {
    await run(parts);
  } catch (error) {
    return fail("crashed", error);
  }
  await fetchOtherLanguages();
  offline.watch();
}

/** A download is tried again in place. Only a new version or a crash needs a reload, and the game goes along. */
async function retry() {
  const inPlace = downloads;
  if (inPlace) {
    inPlace.abort();
    startAgain();
    startPyodide(inPlace);
  }
  const server = await askServer();
  if (inPlace && (server !== "newer" || !downloads)) return;
  const game = handOver();
  // With no network, a reload would leave no page to play on.
  if (game && server === "silent") return;
  if (game) keepAcrossReload(game);
  offline.reloadIntoNewest(server === "newer");
}
