// Starts Pyodide and PyScript, with every file fetched at once and compiled as it arrives.

import { folder, root, site } from "../page/site.js";
import { standInForSiteData } from "./site-data.js";
import { fetchLanguageInUse } from "./languages.js";
import { expectNothing, expectProgress } from "./progress.js";
import { atPause, dismissStarter } from "./starter.js";

const START_MS = 30_000;
const UNUSED_PLUGINS = ["codemirror", "deprecations-manager", "donkey", "error", "py-editor", "py-game", "py-terminal"];

// A browser remembers a module that failed, so a later try must ask for it by another address.
let failedImports = 0;

/** @param {import("./cache.js").SiteFile} file */
function addressOf(file) {
  return new URL(file.url + (failedImports ? `&try=${failedImports}` : ""), folder).href;
}

/**
 * @param {import("./download.js").Downloads} downloads
 * @param {import("./offline.js").Offline} offline
 */
export async function gather(downloads, offline) {
  const { wasm, library, app, engine, interpreter, pyscript } = site.runtime;
  // A module cannot be imported from bytes. It is fetched ahead only if our worker can then serve it.
  const ahead = downloads.canKeep && offline.possible ? [engine, interpreter, pyscript] : [];
  const responses = [wasm, library, app, ...ahead].map((file) => downloads.get(file));
  const compiled = WebAssembly.compileStreaming(responses[0]);
  // Its failure is reported when Pyodide asks for it.
  compiled.catch(() => undefined);

  async function importModules() {
    await Promise.all(responses.slice(3));
    if (ahead.length && downloads.fetchedAny) await offline.inControl();
    const link = Object.assign(document.createElement("link"), { rel: "modulepreload", href: addressOf(pyscript) });
    document.head.append(link);
    const importing = Promise.all([engine, interpreter].map((file) => import(addressOf(file))));
    importing.catch(() => failedImports++);
    const [engineModule, interpreterModule] = await importing;
    return { createPyodideModule: engineModule.default, start: interpreterModule.start };
  }

  const styles = downloads.get(site.runtime.styles).then(async (response) => new CSSStyleSheet().replace(await response.text()));
  const [modules, sheet] = await Promise.all([importModules(), styles, fetchLanguageInUse(downloads), ...responses]);
  document.adoptedStyleSheets = [sheet];
  return { ...modules, wasm: compiled, library: responses[1], app: responses[2].then((each) => each.arrayBuffer()) };
}

/** @param {Awaited<ReturnType<typeof gather>>} parts */
export async function run({ start, ...parts }) {
  expectNothing();
  const pyodide = await atPause(async () => {
    expectProgress("crashed", START_MS);
    const restoreSiteData = standInForSiteData();
    const starting = start(parts);
    const imported = new Promise((resolve) => addScript().addEventListener("py:done", resolve));
    await Promise.all([starting, import(addressOf(site.runtime.pyscript)), imported]);
    restoreSiteData();
    expectNothing();
    return starting;
  });
  // All in one task, so that each event goes to one interpreter and none falls between them.
  await atPause(() => {
    pyodide.globals.get("ui").main.start();
    if (!root.hasAttribute("data-ready")) throw new Error("Python ended without starting the game");
    dismissStarter();
    root.toggleAttribute("data-playable", true);
  });
}

function addScript() {
  const plugins = UNUSED_PLUGINS.map((name) => `!${name}`);
  const script = Object.assign(document.createElement("script"), { type: "py", textContent: "import ui.main" });
  script.setAttribute("config", JSON.stringify({ plugins, interpreter: addressOf(site.runtime.interpreter) }));
  script.setAttribute("async", "false");
  // PyScript also loads its plug-ins for MicroPython unless that is told the same.
  const unused = Object.assign(document.createElement("mpy-config"), { hidden: true, textContent: JSON.stringify({ plugins }) });
  document.body.append(unused, script);
  return script;
}
