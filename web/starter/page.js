// The starter's side of the page: it carries events to play.py and its answers back, until Pyodide takes over.

import { loadMicroPython } from "@micropython/micropython-webassembly-pyscript";

import { install } from "./modules.js";
import { Pauses } from "./pauses.js";

/** @typedef {import("../loader/starter.js").Lent} Lent */

const PHASES = ["down", "move", "up", "cancel"];
const WASM = "micropython.wasm";

/**
 * Returns the function that begins to play.
 * @param {Response} archive
 */
export async function prepare(archive) {
  const unpacked = new Response(archive.body?.pipeThrough(new DecompressionStream("gzip")));
  const content = new Uint8Array(await unpacked.arrayBuffer());
  const wasm = new Response(content.subarray(content.indexOf(0)), { headers: { "Content-Type": "application/wasm" } });
  // MicroPython takes no bytes from its caller.
  const realFetch = fetch;
  window.fetch = async (url, options) => (url === WASM ? ((window.fetch = realFetch), wasm) : realFetch(url, options));
  const Play = install(await loadMicroPython({ url: WASM }), content.subarray(0, content.indexOf(0)));
  const seed = () => Array.from(crypto.getRandomValues(new Uint8Array(8)), (byte) => byte.toString(16).padStart(2, "0")).join("");
  return (/** @type {Lent} */ page) => begin(page, Play(JSON.stringify(page.visit()), seed));
}

/**
 * @param {Lent} page
 * @param {{ handle: (event: string) => string }} play
 * @returns {import("../loader/starter.js").Starter}
 */
function begin(page, play) {
  const listening = new AbortController();
  const pauses = new Pauses(listening.signal, page.isWaiting);
  let [timer, cursor, switching] = [0, 0, false];

  /** @param {unknown[]} event */
  function send(...event) {
    if (listening.signal.aborted) return false;
    clearTimeout(timer);
    try {
      const answer = JSON.parse(play.handle(JSON.stringify([performance.now(), Date.now(), ...event])));
      if (answer.wakeAt) timer = window.setTimeout(send, Math.ceil(answer.wakeAt - performance.now()), "wake");
      cursor = answer.cursor;
      page.show(answer.changes, answer.effects);
      return answer.used;
    } catch (error) {
      listening.abort();
      page.giveUp(error);
    }
  }

  /** @param {EventTarget | null} target */
  const squareOf = (target) => (page.squareOf(target) < 0 ? null : page.squareOf(target));
  const pointer = page.listenToPointers(
    (buttons, square, ...rest) => (buttons < 0 ? send("cancel") : send("mouse", buttons, square < 0 ? null : square, ...rest)),
    (phase, finger, square, ...rest) => send("touch", PHASES[phase], finger, square < 0 ? null : square, ...rest),
    listening.signal,
  );

  /** @param {any} event */
  function click({ target, detail, clientX, clientY, timeStamp }) {
    const [square, button] = [squareOf(target), target.closest?.("button[data-do]")];
    if (square !== null) return send("click", square, timeStamp, !detail), true;
    const isSecondTap = button && detail && send("control", button.id, clientX, clientY, pauses.pressedAt, timeStamp);
    return isSecondTap || (button && send("command", button.dataset.do));
  }

  const attend = () => send("attend", !document.hidden && !switching);
  /** @type {Record<string, (event: any) => unknown>} each says whether it used the event */
  const listeners = {
    click,
    keydown: (event) => {
      const key = event.key > "~" && event.key.length === 1 ? event.code.replace(/^Key/, "") : event.key;
      const onBoard = squareOf(event.target) !== null || event.target === document.body;
      return send("key", key, onBoard, event.shiftKey, event.ctrlKey || event.altKey || event.metaKey, event.repeat);
    },
    // This stops iOS from zooming on a double tap.
    touchend: (event) => event.cancelable && squareOf(event.target) !== null && page.touchIsOurs(),
    focusin: (event) => squareOf(event.target) !== null && send("focus", squareOf(event.target)),
    blur: (event) => event.target === window && send("cancel"),
    visibilitychange: () => (send("cancel"), attend()),
    "minesweeper-turn": () => send("turn", page.board.turned),
  };
  for (const [type, listener] of Object.entries(listeners)) {
    const listen = (/** @type {Event} */ event) => void (listener(event) && event.preventDefault());
    addEventListener(type, listen, { signal: listening.signal, capture: true });
  }
  const seen = page.board.picture;
  const held = page.releaseFirstPress();
  attend();
  send("turn", page.board.turned);
  // The held press is played in the mode, and on the board, that the player saw at the time.
  const toggle = () => document.getElementById("mode")?.click();
  if (held.flaggingAtPress) toggle();
  if (seen === page.board.picture) held.events.forEach(pointer);
  if (held.flagging !== held.flaggingAtPress) toggle();

  return {
    async atPause(work) {
      await pauses.next();
      switching = true;
      attend();
      try {
        return await work();
      } finally {
        switching = false;
        attend();
      }
    },
    cursor: () => cursor,
    stop() {
      clearTimeout(timer);
      listening.abort();
    },
  };
}
