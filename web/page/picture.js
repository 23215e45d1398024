// Paints a screenshot into the dialog, and reports presses and drags on it. See app/analysis/picture_view.py.

const SLOP_PX = 10;
const dialog = /** @type {HTMLElement} */ (document.getElementById("dialog"));

/** @type {(name: string, values: Record<string, unknown>) => void} */
let command;
/** @type {ImageBitmap | undefined} */
let picture;

/** @param {ImageBitmap | undefined} decoded */
export function setPicture(decoded) {
  picture = decoded;
}

/** Call it when the dialog has changed. */
export function drawPicture() {
  const view = document.getElementById("screenshot-view");
  if (!view || !picture) return;
  for (const canvas of dialog.querySelectorAll("canvas")) {
    const [x, y, width, height] = `${canvas.dataset.crop}`.split(" ").map(Number);
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    pen.setTransform(canvas.width / width, 0, 0, canvas.height / height, (-x * canvas.width) / width, (-y * canvas.height) / height);
    pen.clearRect(x, y, width, height);
    pen.fillStyle = "#fff";
    pen.fillRect(0, 0, picture.width, picture.height);
    pen.drawImage(picture, 0, 0);
  }
  // What was in the middle stays there through a zoom.
  const middle = [(view.scrollLeft + view.clientWidth / 2) / view.scrollWidth, (view.scrollTop + view.clientHeight / 2) / view.scrollHeight];
  const { width, height } = /** @type {SVGSVGElement} */ (view.querySelector("svg")).viewBox.baseVal;
  for (const [name, value] of Object.entries({ across: width, down: height, zoom: view.dataset.zoom })) dialog.style.setProperty(`--${name}`, `${value}`);
  view.scrollTo(middle[0] * view.scrollWidth - view.clientWidth / 2, middle[1] * view.scrollHeight - view.clientHeight / 2);
  view.querySelector(".picked")?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

/**
 * A press picks a square. A drag moves an edge by its grip, or draws a box round the board.
 * @param {PointerEvent} down
 */
function press(down) {
  const target = /** @type {Element} */ (down.target);
  const drawing = target.closest(".picture")?.querySelector("svg");
  if (!drawing || down.button || !down.isPrimary) return;
  const place = (/** @type {PointerEvent} */ event) => new DOMPoint(event.clientX, event.clientY).matrixTransform(drawing.getScreenCTM()?.inverse());
  const [start, box, edge] = [place(down), drawing.querySelector(".box"), /** @type {HTMLElement | null} */ (target.closest("[data-side]"))];
  const [side, done] = [edge?.dataset.side ?? "", new AbortController()];
  const isLevel = "tb".includes(side);
  /** @param {PointerEvent} event */
  function follow(event) {
    if (event.pointerId !== down.pointerId) return;
    const [{ x, y }, across, along, isMoving] = [place(event), event.clientX - down.clientX, event.clientY - down.clientY, event.type === "pointermove"];
    if (edge) edge.style.translate = isMoving ? (isLevel ? `0 ${along}px` : `${across}px`) : "";
    // A search that is still running may find the board in mid-drag.
    const isCropping = box && dialog.querySelector(".cropper");
    if (isCropping) box.setAttribute("d", isMoving ? `M${start.x} ${start.y}H${x}V${y}H${start.x}z` : "");
    if (!isMoving) done.abort();
    if (event.type !== "pointerup") return;
    const isDrag = Math.hypot(across, along) > SLOP_PX;
    if (isCropping && isDrag) command("screenshots.crop", { box: `${start.x} ${start.y} ${x} ${y}` });
    else if (edge && isDrag) command("screenshots.move_edge", { name: side, value: Math.round((isLevel ? y - start.y : x - start.x) * ("tl".includes(side) ? -1 : 1)) });
    else if (!box && !isDrag) command("screenshots.pick", { column: Math.floor(start.x), row: Math.floor(start.y) });
  }
  for (const type of /** @type {const} */ (["pointermove", "pointerup", "pointercancel"])) window.addEventListener(type, follow, { signal: done.signal });
}

/** @param {typeof command} sender */
export function listenToPicture(sender) {
  command = sender;
  dialog.addEventListener("pointerdown", press);
  // The card that a tap opens may come to lie under the finger, and must not get the tap's click.
  dialog.addEventListener("touchstart", ({ target }) => {
    if (target instanceof Element && target.closest(".picture")) target.addEventListener("touchend", (end) => end.cancelable && end.preventDefault(), { once: true });
  });
}
