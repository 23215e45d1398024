// Python takes about 40 MB, and only a reload gives that back. So an embed that is far out of view reloads into
// its first paint, and starts again when the reader comes near. Python says when nothing would be lost.

// The frame's name outlasts the reload. WebKit drops a frame's history state, and storage may be blocked.
const ASLEEP = "minesweeper-asleep";

/** While it is, the frame keeps the size that it had. */
export let isAsleep = window.name === ASLEEP;
export let isFar = false;
if (isAsleep) window.name = "";

export function sleep() {
  window.name = ASLEEP;
  location.reload();
}

export function noteAwake() {
  isAsleep = false;
}

addEventListener("message", ({ source, data }) => {
  if (source !== parent || data?.minesweeper !== "far") return;
  isFar = Boolean(data.detail);
  dispatchEvent(new Event("minesweeper-distance"));
});
