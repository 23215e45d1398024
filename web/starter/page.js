// Loads MicroPython and the starter's modules.

import { loadMicroPython } from "@micropython/micropython-webassembly-pyscript";

import { install } from "./modules.js";

const WASM = "micropython.wasm";

/** @param {Response} archive as build.py packs it */
export async function load(archive) {
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, await new CSSStyleSheet().replace(RACE_STYLES)];
  const unpacked = new Response(archive.body?.pipeThrough(new DecompressionStream("gzip")));
  const content = new Uint8Array(await unpacked.arrayBuffer());
  const wasm = new Response(content.subarray(content.indexOf(0)), { headers: { "Content-Type": "application/wasm" } });
  // MicroPython takes no bytes from its caller.
  const realFetch = fetch;
  window.fetch = async (url, options) => (url === WASM ? ((window.fetch = realFetch), wasm) : realFetch(url, options));
  return install(await loadMicroPython({ url: WASM }), content.subarray(0, content.indexOf(0)));
}
