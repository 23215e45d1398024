// Files and pictures that come in by a picker, a drop or a paste. It arrives with Pyodide.

import { listenToPicture, setPicture } from "./picture.js";

const MEASURE = "screenshots.measure";
const SIGNATURE_BYTES = 64;
const root = document.documentElement;

/** @type {import("./events.js").Send} */
let send;
let largestFile = 0;
/** @type {File} the picture being read, which stays in memory and nowhere else */
let chosen;
/** @type {ImageBitmap | undefined} */
let picture;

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
  if (name === MEASURE || file.type.startsWith("image/")) measure(file);
  else if (file.size > largestFile) command("files.reject_oversize", { size: file.size });
  else read(file, (bytes) => command(name, { name: file.name }, bytes));
}

const newReader = () => Object.assign(new FileReader(), { onerror: () => command("files.reject_unreadable") });

/**
 * @param {Blob} blob
 * @param {(bytes: Uint8Array) => unknown} done
 */
function read(blob, done) {
  const reader = newReader();
  reader.onload = () => done(new Uint8Array(/** @type {ArrayBuffer} */ (reader.result)));
  reader.readAsArrayBuffer(blob);
}

/**
 * The start of the file gives its size, so a huge picture is refused before it is decoded.
 * @param {File} file
 */
function measure(file) {
  const [image, reader] = [new Image(), newReader()];
  chosen = file;
  image.onload = image.onerror = () => {
    const size = image.naturalWidth ? { width: image.naturalWidth, height: image.naturalHeight } : {};
    read(file.slice(0, SIGNATURE_BYTES), (start) => file === chosen && command(MEASURE, size, start));
  };
  // A data URL, since the content security policy in the manual allows no `blob:`.
  reader.onload = () => (image.src = `${reader.result}`);
  reader.readAsDataURL(file.slice(0, largestFile, file.type));
}

export async function decodePicture() {
  const file = chosen;
  picture?.close();
  setPicture((picture = undefined));
  // The command applies no colour profile either.
  const decoded = await createImageBitmap(file, { colorSpaceConversion: "none" }).catch(() => undefined);
  if (file !== chosen) return decoded?.close();
  setPicture((picture = decoded));
  command("screenshots.decoded", picture && { width: picture.width, height: picture.height });
}

const pen = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d", { willReadFrequently: true }));

/**
 * @param {number} top
 * @param {number} rows
 */
export function sendPixels(top, rows) {
  const source = picture;
  setTimeout(() => {
    if (!source || source !== picture) return;
    Object.assign(pen.canvas, { width: source.width, height: rows });
    pen.fillStyle = "#fff";
    pen.fillRect(0, 0, source.width, rows);
    pen.drawImage(source, 0, -top);
    command("screenshots.add_pixels", {}, new Uint8Array(pen.getImageData(0, 0, source.width, rows).data.buffer));
  });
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
  listenToPicture(command);
  window.addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement && target.files)) return;
    sendFile(target.files[0], target.dataset.do);
    target.value = "";
  });
}
