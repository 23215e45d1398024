// PyScript's `interpreter` module. It hands over the Pyodide that the loader has already begun to start.

import { loadPyodide as loadStockPyodide, version } from "pyodide";

export { version };

// Pyodide's version, so that a mismatch is still caught, and no packages.
const NO_PACKAGES = { info: PYODIDE_LOCK_INFO, packages: {} };
const APP = "/lib/app.zip";

/** @type {Promise<import("pyodide").PyodideAPI>} */
let starting;


export function loadPyodide() {
  return starting;
}

/**
 * @param {{ createPyodideModule: any, wasm: Promise<WebAssembly.Module>, library: Promise<Response>,
 *   app: Promise<ArrayBuffer> }} parts
 */
export function start({ createPyodideModule, wasm, library, app }) {
  const indexURL = new URL(".", import.meta.url).href;
  const [realFetch, realInstantiate] = [fetch, WebAssembly.instantiateStreaming];
  starting = new Promise((resolve, reject) => {
    // Pyodide takes no files from its caller, and never settles when its WebAssembly fails. So, while it
    // starts, it gets our checked copies through these two.
    window.fetch = async (url) => (`${url}`.endsWith(".wasm") ? new Response() : library);
    WebAssembly.instantiateStreaming = (_, imports) => {
      const made = wasm.then(async (module) => ({ module, instance: await WebAssembly.instantiate(module, imports) }));
      made.catch(reject);
      return made;
    };
    loadStockPyodide({
      indexURL,
      createPyodideModule,
      lockFileContents: NO_PACKAGES,
      fsInit: async (files) => {
        files.mkdirTree("/lib");
        files.writeFile(APP, new Uint8Array(await app));
      },
    }).then((pyodide) => {
      pyodide.runPython(`import sys; sys.path.append("${APP}")`);
      resolve(pyodide);
    }, reject);
  }).finally(() => {
    window.fetch = realFetch;
    WebAssembly.instantiateStreaming = realInstantiate;
  });
  return starting;
}
