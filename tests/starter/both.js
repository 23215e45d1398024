// Plays the same events on the starter under MicroPython, and on the whole app under Pyodide as it is shipped.

import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";

import { loadMicroPython } from "@micropython/micropython-webassembly-pyscript";
import { loadPyodide } from "pyodide";

import { install } from "../../web/starter/modules.js";

// Node would print the whole line of minified source.
process.on("uncaughtException", (error) => (console.error(error.message), process.exit(1)));

const { site, games } = JSON.parse(readFileSync(0, "utf8"));

const micro = await loadMicroPython();
const archive = gunzipSync(readFileSync(`${site}/starter/micropython.bin`));
const Play = install(micro, archive.subarray(0, archive.indexOf(0)));

const pyodide = await loadPyodide({ stdLibURL: `${site}/runtime/library.zip`, env: { PYTHONPATH: "/app.zip" }, fsInit: async (files) => files.writeFile("/app.zip", readFileSync(`${site}/runtime/app.zip`)) });
pyodide.runPython(readFileSync(new URL("whole_app.py", import.meta.url), "utf8"));

const answers = games.map(({ visit, seed, events }) => {
  const play = Play(JSON.stringify(visit), () => seed);
  return {
    starter: events.map((event) => JSON.parse(play.handle(JSON.stringify(event)))),
    app: JSON.parse(pyodide.globals.get("play")(JSON.stringify([visit, seed, events]))),
  };
});
process.stdout.write(JSON.stringify(answers));
