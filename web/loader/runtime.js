// Starts Pyodide and PyScript, with every file fetched at once and compiled as it arrives.

import * as board from "../page/board.js";
import { connect, send } from "../page/bridge.js";
import { host, visitText } from "../page/host.js";
import * as layout from "../page/layout.js";
import { useMarkup } from "../page/screen.js";
import { folder, root, site } from "../page/site.js";
import { openStorage } from "../page/storage.js";
import * as viewport from "../page/viewport.js";
import { catalogue, fetchLanguageInUse } from "./languages.js";
import { install, offline, reportPlatform } from "./platform.js";
import { expectNothing, expectProgress, fail, finishLoading } from "./progress.js";
import { standInForSiteData } from "./site-data.js";
import { noteAwake } from "./sleep.js";
import { dismissStarter, handOver, nextPause } from "./starter.js";

const START_MS = 30_000;
const UNUSED_PLUGINS = ["codemirror", "deprecations-manager", "donkey", "error", "py-editor", "py-game", "py-terminal"];

/**
 * @param {import("./download.js").Downloads} downloads
 * @param {number} attempt counting from 0
 */
export async function gather(downloads, attempt) {
  const { wasm, library, app, engine, interpreter, markup, pyscript } = site.runtime;
  // A browser remembers a module that failed, so a later attempt must ask for it by another address.
  const addressOf = (/** @type {{ url: string }} */ file) => new URL(file.url + (attempt ? `&try=${attempt}` : ""), folder).href;
  // A module cannot be imported from bytes. It is fetched ahead only if our worker can then serve it.
  const ahead = downloads.canKeep && offline.possible ? [engine, interpreter, markup, pyscript] : [];
  // The modules are asked for first, so that they are parsed in the background while the WebAssembly is read.
  const scripts = ahead.map((file) => downloads.get(file));
  const responses = [wasm, library, app].map((file) => downloads.get(file));
  const compiled = WebAssembly.compileStreaming(responses[0]);
  // Its failure is reported when Pyodide asks for it.
  compiled.catch(() => undefined);

  async function importModules() {
    await Promise.all(scripts);
    if (ahead.length && downloads.fetchedAny) await offline.inControl();
    const [engineModule, interpreterModule, markupModule] = await Promise.all([
      ...[engine, interpreter, markup].map((file) => import(addressOf(file))),
      preload(addressOf(pyscript)),
    ]);
    useMarkup(markupModule);
    return { files: markupModule.files, createPyodideModule: engineModule.default, start: interpreterModule.start };
  }

  const styles = downloads.get(site.runtime.styles).then(async (response) => new CSSStyleSheet().replace(await response.text()));
  const [modules, sheet] = await Promise.all([importModules(), styles, fetchLanguageInUse(downloads), ...responses]);
  document.adoptedStyleSheets = [sheet];
  return { ...modules, addressOf, wasm: compiled, library: responses[1], app: responses[2].then((each) => each.arrayBuffer()) };
}

/** @param {string} href of a module that must not run yet */
function preload(href) {
  const link = Object.assign(document.createElement("link"), { rel: "modulepreload", href });
  document.head.append(link);
  return link.relList.supports(link.rel) && new Promise((onload, onerror) => Object.assign(link, { onload, onerror }));
}

/** @param {Awaited<ReturnType<typeof gather>>} parts */
export async function run({ start, addressOf, files, ...parts }) {
  expectNothing();
  await nextPause();
  expectProgress("crashed", START_MS);
  // What web/ui uses.
  Object.assign(globalThis, { minesweeperPage: { board, layout, viewport, host, openStorage, catalogue, offline, install, fail, files } });
  const restoreSiteData = standInForSiteData();
  const starting = start(parts);
  const imported = new Promise((resolve) => addScript(addressOf(site.runtime.interpreter)).addEventListener("py:done", resolve));
  const [pyodide] = await Promise.all([starting, import(addressOf(site.runtime.pyscript)), imported]);
  restoreSiteData();
  expectNothing();
  await nextPause();
  // All in one task, so that each event goes to one interpreter and none falls between them.
  const handle = pyodide.globals.get("ui").main.start(visitText(handOver()));
  dismissStarter();
  noteAwake();
  finishLoading();
  connect((event, data) => handle(JSON.stringify(event), data), true);
  files.listen(send, site.largestFile);
  reportPlatform();
  root.toggleAttribute("data-ready", true);
}

/** @param {string} interpreter */
function addScript(interpreter) {
  const plugins = UNUSED_PLUGINS.map((name) => `!${name}`);
  const script = Object.assign(document.createElement("script"), { type: "py", textContent: "import ui.main" });
  script.setAttribute("config", JSON.stringify({ plugins, interpreter }));
  script.setAttribute("async", "false");
  // PyScript also loads its plug-ins for MicroPython unless that is told the same.
  const unused = Object.assign(document.createElement("mpy-config"), { hidden: true, textContent: JSON.stringify({ plugins }) });
  document.body.append(unused, script);
  return script;
}
