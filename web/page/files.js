// Files and pictures that come in by a picker, a drop or a paste. It arrives with Pyodide.

const MEASURE = "screenshots.measure";
const root = document.documentElement;

/** @type {import("./events.js").Send} */
let send;
let largestFile = 0;
/** @type {File} the picture being read, which stays in memory and nowhere else */
let chosen;
/** @type {ImageBitmap} */
let picture;
let scale = 1;

/**
 * @param {string} name
 * @param {Record<string, unknown>} [values]
 * @param {Uint8Array} [data]
 */
function command(name, values = {}, data) {
  send(["Command", name, Object.fromEntries(Object.entries(values).map(([key, value]) => [key, `${value}`]))], { data });
}

/**
 * @param {File | undefined} file
 * @param {string} [name] of the command that takes it
 */
function sendFile(file, name = "files.receive") {
  if (!file) return;
  if (file.size > largestFile) return command("files.reject_oversize", { size: file.size });
  const reader = Object.assign(new FileReader(), { onerror: () => command("files.reject_unreadable") });
  const isPicture = name === MEASURE || file.type.startsWith("image/");
  reader.onload = () => (isPicture ? measure(file, `${reader.result}`) : command(name, { name: file.name }, new Uint8Array(/** @type {ArrayBuffer} */ (reader.result))));
  if (isPicture) reader.readAsDataURL(file);
  else reader.readAsArrayBuffer(file);
}

/**
 * @param {File} file
 * @param {string} address a data URL, since the content security policy in the manual allows no `blob:`
 */
function measure(file, address) {
  // Only its size is known so far, so a huge one is refused before it is decoded.
  const image = new Image();
  chosen = file;
  image.onload = image.onerror = () => {
    if (file === chosen) command(MEASURE, image.naturalWidth ? { width: image.naturalWidth, height: image.naturalHeight } : {});
  };
  image.src = address;
}

/**
 * @param {number} width
 * @param {number} height
 */
export async function sendPixels(width, height) {
  // A file is decoded in the background, where an image would hold up the page.
  const file = chosen;
  const decoded = await createImageBitmap(file).catch(() => null);
  if (file !== chosen) return;
  if (!decoded) return command(MEASURE);
  [picture, scale] = [decoded, decoded.width / width];
  const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true }));
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, width, height);
  pen.drawImage(picture, 0, 0, width, height);
  const pixels = new Uint8Array(pen.getImageData(0, 0, width, height).data.buffer);
  setTimeout(() => file === chosen && command("screenshots.read", { width }, pixels));
}

/** Call it when the dialog has changed. */
export function drawPicture() {
  const canvas = /** @type {HTMLCanvasElement | null} */ (document.getElementById("screenshot-picture"));
  const pen = canvas?.getContext("2d");
  if (!canvas || !pen) return;
  const [x, y, width, height] = `${canvas.dataset.crop}`.split(" ").map((each) => Number(each) * scale);
  pen.setTransform(canvas.width / width, 0, 0, canvas.height / height, (-x * canvas.width) / width, (-y * canvas.height) / height);
  pen.clearRect(x, y, width, height);
  pen.drawImage(picture, 0, 0);
  const view = /** @type {HTMLElement} */ (canvas.parentElement);
  const [across, down] = `${view.querySelector("svg")?.dataset.size}`.split(" ");
  view.style.setProperty("--across", across);
  view.style.setProperty("--down", down);
  view.querySelector(".picked")?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

/**
 * A press picks a square, and a drag of an edge's grip moves that edge.
 * @param {PointerEvent} down
 */
function pressPicture(down) {
  const target = /** @type {Element} */ (down.target);
  const drawing = /** @type {SVGSVGElement | null} */ (target.closest("#screenshot-view svg"));
  if (!drawing) return;
  const place = (/** @type {PointerEvent} */ event) => new DOMPoint(event.clientX, event.clientY).matrixTransform(drawing.getScreenCTM()?.inverse());
  const [start, edge] = [place(down), /** @type {SVGElement | null} */ (target.closest("circle")?.parentNode ?? null)];
  const [side, [width, height]] = [edge?.dataset.side ?? "", `${drawing.dataset.size}`.split(" ").map(Number)];
  const moved = (/** @type {PointerEvent} */ event) => ("tb".includes(side) ? [0, place(event).y - start.y] : [place(event).x - start.x, 0]);
  const done = new AbortController();
  /** @param {PointerEvent} event */
  function follow(event) {
    const [x, y] = event.type === "pointermove" ? moved(event) : [0, 0];
    edge?.setAttribute("transform", `translate(${x} ${y})`);
    if (event.type !== "pointermove") done.abort();
    if (event.type !== "pointerup") return;
    const [across, along] = moved(event);
    if (edge) command("screenshots.move_edge", { name: side, value: Math.round((across + along) * ("tl".includes(side) ? -1 : 1)) });
    else if (start.x >= 0 && start.y >= 0 && start.x < width && start.y < height) command("screenshots.pick", { value: Math.floor(start.y) * width + Math.floor(start.x) });
  }
  for (const type of /** @type {const} */ (["pointermove", "pointerup", "pointercancel"])) window.addEventListener(type, follow, { signal: done.signal });
}

/** @param {ClipboardEvent} event */
function paste(event) {
  const [file] = event.clipboardData?.files ?? [];
  const [text, field] = [event.clipboardData?.getData("text") ?? "", /** @type {Element} */ (event.target).closest("input, textarea")];
  // A spreadsheet copies its cells both as text and as a picture.
  if (file && !(text && field)) sendFile(file);
  else if (!field && root.dataset.scene?.startsWith("position")) command("files.paste", { link: text });
}

/**
 * Call it once the whole app is answering.
 * @param {import("./events.js").Send} receiver
 * @param {number} mostBytes
 */
export function listen(receiver, mostBytes) {
  [send, largestFile] = [receiver, mostBytes];
  window.addEventListener("drop", (event) => sendFile(event.dataTransfer?.files[0]));
  window.addEventListener("paste", paste);
  window.addEventListener("pointerdown", pressPicture);
  // Browsers ignore `touch-action` inside an SVG, and would scroll the dialog under a dragged grip.
  document.getElementById("dialog")?.addEventListener("touchstart", (event) => event.target instanceof SVGCircleElement && event.preventDefault());
  window.addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement && target.files)) return;
    sendFile(target.files[0], target.dataset.do);
    target.value = "";
  });
}
