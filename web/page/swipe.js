// A sheet follows a finger that drags it down from its top, and closes if it is let go far enough down.

const CLOSING_PX = 90;
const SLOP_PX = 8;
// A drag that just misses the edge of a screenshot must not throw its corrections away either.
const DRAGGED_ITSELF = "textarea, [type=range], [data-name^=screenshot] #dialog-body";

const [dialog, body] = ["dialog", "dialog-body"].map((id) => /** @type {HTMLElement} */ (document.getElementById(id)));
/** @type {Touch | undefined} where the drag began */
let start;
let dragged = 0;

dialog.addEventListener("touchstart", ({ touches, target }) => {
  const part = /** @type {Element} */ (target);
  const scrolls = body.scrollTop > 0 && body.contains(part);
  const isSheet = dialog.getBoundingClientRect().bottom >= innerHeight - 1;
  start = isSheet && touches.length === 1 && !scrolls && !part.closest(DRAGGED_ITSELF) ? touches[0] : undefined;
});

dialog.addEventListener(
  "touchmove",
  (event) => {
    if (!start) return;
    const [across, down] = [event.touches[0].clientX - start.clientX, event.touches[0].clientY - start.clientY];
    if (!dragged && Math.hypot(across, down) < SLOP_PX) return;
    if (!dragged && down < Math.abs(across)) return void (start = undefined);
    if (event.cancelable) event.preventDefault();
    dragged = Math.max(down, 1);
    dialog.style.translate = `0 ${dragged}px`;
  },
  { passive: false },
);

for (const type of ["touchend", "touchcancel"]) {
  dialog.addEventListener(type, () => {
    if (type === "touchend" && dragged > CLOSING_PX) dialog.dispatchEvent(new Event("minesweeper-swiped"));
    [start, dragged, dialog.style.translate] = [undefined, 0, ""];
  });
}
