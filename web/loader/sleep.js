// Python takes about 40 MB, and only a reload gives that back. So an embed that is far out of view reloads into
// its first paint, and starts again when the reader comes near. Python says when nothing would be lost.

const { isAsleep: wasAsleep = false, ...state } = history.state ?? {};
if (wasAsleep) history.replaceState(state, "");

/** While it is, the frame keeps the size that it had. */
export let isAsleep = Boolean(wasAsleep);
export let isFar = false;

export function sleep() {
  history.replaceState({ ...history.state, isAsleep: true }, "");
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
