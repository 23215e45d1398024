// Bundles scripts and styles, and renders icons. The request comes as JSON on standard input.

import { readFileSync, writeFileSync } from "node:fs";

import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { build } from "esbuild";

/** @type {{ bundles: import("esbuild").BuildOptions[], icons: { svg: string, size: number, outfile: string }[] }} */
const { bundles, icons } = JSON.parse(readFileSync(0, "utf8"));

/** @type {string[]} */
const oldestBrowsers = JSON.parse(readFileSync("package.json", "utf8")).browserslist;
const target = oldestBrowsers.map((browser) => browser.replace(" ", ""));

await Promise.all(
  bundles.map((options) =>
    build({ bundle: true, minify: true, charset: "utf8", logLevel: "error", loader: { ".svg": "dataurl" }, target, ...options }),
  ),
);

if (icons.length) await initWasm(readFileSync("node_modules/@resvg/resvg-wasm/index_bg.wasm"));
for (const { svg, size, outfile } of icons) {
  writeFileSync(outfile, new Resvg(svg, { fitTo: { mode: "width", value: size } }).render().asPng());
}
