// Starts Pyodide and PyScript, with every file fetched at once and compiled as it arrives.

import { element, folder, root, site } from "../page/site.js";
import { standInForIndexedDB } from "./database.js";
import { Downloads } from "./download.js";
import { expectProgress, fail } from "./progress.js";

const START_MS = 30_000;
const UNUSED_PLUGINS = ["codemirror", "deprecations-manager", "donkey", "error", "py-editor", "py-game", "py-terminal"];

/** @param {import("./offline.js").Offline} offline */
export async function startPython(offline) {
  element("notice-retry").addEventListener("click", () => offline.reloadIntoNewest());
  if (typeof WebAssembly !== "object") return fail("noWebAssembly");
  let failure = "failed";
  try {
    if (!getComputedStyle(root).getPropertyValue("--page")) throw new Error("the styles did not arrive");
    offline.register();
    expectProgress();
    const parts = await gather(offline);
    failure = "crashed";
    expectProgress(failure, START_MS);
    await run(parts);
    offline.watch();
  } catch (error) {
    fail(failure, error);
  }
}

/** @param {import("./cache.js").SiteFile} file */
function addressOf(file) {
  return new URL(file.url, folder).href;
}

/** @param {import("./offline.js").Offline} offline */
async function gather(offline) {
  const { wasm, library, app, engine, interpreter, pyscript } = site.runtime;
  const downloads = await Downloads.open();
  // A module cannot be imported from bytes. It is fetched ahead only if our worker can then serve it.
  const ahead = downloads.canKeep && offline.possible ? [engine, interpreter, pyscript] : [];
  const responses = await downloads.getAll([wasm, library, app, ...ahead]);
  const compiled = WebAssembly.compileStreaming(responses[0]);
  // Its failure is reported when Pyodide asks for it.
  compiled.catch(() => undefined);

  async function importModules() {
    await Promise.all(responses.slice(3));
    if (ahead.length && downloads.fetchedAny) await offline.inControl();
    const link = Object.assign(document.createElement("link"), { rel: "modulepreload", href: addressOf(pyscript) });
    document.head.append(link);
    const [engineModule, interpreterModule] = await Promise.all([engine, interpreter].map((file) => import(addressOf(file))));
    return { createPyodideModule: engineModule.default, start: interpreterModule.start };
  }

  const [modules] = await Promise.all([importModules(), ...responses]);
  return { ...modules, wasm: compiled, library: responses[1], app: responses[2].then((each) => each.arrayBuffer()) };
}

/** @param {Awaited<ReturnType<typeof gather>>} parts */
async function run({ start, ...parts }) {
  const restoreIndexedDB = standInForIndexedDB();
  const pyodide = start(parts);
  const done = new Promise((resolve) => addScript().addEventListener("py:done", resolve));
  await Promise.all([pyodide, import(addressOf(site.runtime.pyscript)), done]);
  restoreIndexedDB();
  if (!root.hasAttribute("data-ready")) throw new Error("Python ended without starting the game");
}

function addScript() {
  const plugins = UNUSED_PLUGINS.map((name) => `!${name}`);
  const script = Object.assign(document.createElement("script"), { type: "py", textContent: "import ui.main; ui.main.start()" });
  script.setAttribute("config", JSON.stringify({ plugins, interpreter: addressOf(site.runtime.interpreter) }));
  script.setAttribute("async", "false");
  // PyScript also loads the plug-ins for MicroPython, which we never start, unless that is told the same.
  const unused = Object.assign(document.createElement("mpy-config"), { hidden: true, textContent: JSON.stringify({ plugins }) });
  document.body.append(unused, script);
  return script;
}
