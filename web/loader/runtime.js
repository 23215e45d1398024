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
    const script = Object.assign(document.createElement("script"), { type: "py" });
    const config = { interpreter: addressOf(interpreter), plugins: UNUSED_PLUGINS.map((name) => `!${name}`) };
    script.setAttribute("config", JSON.stringify(config));
    script.setAttribute("async", "false");
    script.textContent = "import ui.main; ui.main.start()";
    const link = Object.assign(document.createElement("link"), { rel: "modulepreload", href: addressOf(pyscript) });
    document.head.append(link);
    const [engineModule, interpreterModule] = await Promise.all([engine, interpreter].map((file) => import(addressOf(file))));
    return { script, createPyodideModule: engineModule.default, start: interpreterModule.start };
  }

  const [modules] = await Promise.all([importModules(), ...responses]);
  return { ...modules, wasm: compiled, library: responses[1], app: responses[2].then((each) => each.arrayBuffer()) };
}

/** @param {Awaited<ReturnType<typeof gather>>} parts */
async function run({ script, start, ...parts }) {
  const restoreIndexedDB = standInForIndexedDB();
  const done = new Promise((resolve) => script.addEventListener("py:done", resolve));
  const pyodide = start(parts);
  document.body.append(script);
  await Promise.all([pyodide, import(addressOf(site.runtime.pyscript)), done]);
  restoreIndexedDB();
  if (!root.hasAttribute("data-ready")) throw new Error("Python ended without starting the game");
}
