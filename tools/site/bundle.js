// Bundles scripts and styles, and renders pictures. The request comes as JSON on standard input.

import { readFileSync, writeFileSync } from "node:fs";

import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { build } from "esbuild";

/** @type {{ bundles: import("esbuild").BuildOptions[], pictures: { svg: string, width: number, outfile: string }[] }} */
const { bundles, pictures } = JSON.parse(readFileSync(0, "utf8"));

/** @type {string[]} */
const oldestBrowsers = JSON.parse(readFileSync("package.json", "utf8")).browserslist;
const target = oldestBrowsers.map((browser) => browser.replace(" ", ""));

await Promise.all(
  bundles.map((options) =>
    build({ bundle: true, minify: true, charset: "utf8", logLevel: "error", loader: { ".svg": "dataurl" }, target, ...options }),
  ),
);

if (pictures.length) await initWasm(readFileSync("node_modules/@resvg/resvg-wasm/index_bg.wasm"));
const font = { fontBuffers: [readFileSync("node_modules/@fontsource/nunito/files/nunito-latin-800-normal.woff2")] };
for (const { svg, width, outfile } of pictures) {
  writeFileSync(outfile, new Resvg(svg, { fitTo: { mode: "width", value: width }, font }).render().asPng());
}
