// Plays each game's events on the starter as it is shipped, and gives its answers and what it stored.

import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";

import { loadMicroPython } from "@micropython/micropython-webassembly-pyscript";

import { install } from "../../web/starter/modules.js";

// Node would print the whole line of minified source.
process.on("uncaughtException", (error) => (console.error(error.message), process.exit(1)));

const { site, games } = JSON.parse(readFileSync(0, "utf8"));
const archive = gunzipSync(readFileSync(`${site}/starter/micropython.bin`));
const main = install(await loadMicroPython(), archive.subarray(0, archive.indexOf(0)));

const played = games.map(({ visit, events, stored, quota }) => {
  let [now, seed] = events[0];
  const host = { monotonic_ms: () => now, unixTime: () => 1_798_200_000, today: () => "2026-12-25", seed: () => seed };
  const storage = {
    read: (key) => stored[key] ?? false,
    write: (key, text) => quota !== 0 && Boolean((stored[key] = text)),
    erase: (key) => delete stored[key],
    names: (prefix) => JSON.stringify(Object.keys(stored).filter((key) => key.startsWith(prefix))),
  };
  const starter = main.start(host, stored && storage, JSON.stringify(visit), "en");
  const answers = events.map(([time, digits, event]) => (([now, seed] = [time, digits]), JSON.parse(starter.answer(JSON.stringify(event)))));
  return { answers, stored, handOver: JSON.parse(starter.hand_over()) };
});
process.stdout.write(JSON.stringify(played));
