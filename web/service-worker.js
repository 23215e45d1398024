// Serves one whole version of the site from the cache. A new version installs beside it, and waits.
// The page shares that cache. Each key holds its content's hash, so a new version fetches only what changed.
// Workbox would fetch every file itself, and the page could then not both show true progress and fetch each file once.

import { asResponse, isIntact, openCache } from "./loader/cache.js";

/** @typedef {import("./loader/cache.js").SiteFile} SiteFile */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const folder = new URL(worker.registration.scope);
const { version, files } = RELEASE;
const page = files["index.html"];

/** @type {Map<SiteFile, Promise<Response>>} */
const fetching = new Map();

/**
 * Some hosts add to every HTML page, so ours are known by their version and their last tag, not by a hash.
 * @param {ArrayBuffer} content
 * @param {SiteFile} file
 */
function isOurs(content, file) {
  if (!file.url.includes(".html")) return isIntact(content, file);
  const text = new TextDecoder().decode(content);
  return text.includes("</html>") && (file !== page || text.includes(version));
}

/**
 * What the page has just loaded is in the HTTP cache, so that is tried first. A stale copy fails the check.
 * @param {SiteFile} file
 * @param {string} visited the address at which the page itself was loaded
 */
async function fetchAndKeep(file, visited) {
  const path = file.url.split("?")[0];
  const usual = file === page ? visited : /^[^/]+\.(html|json)$|^embed|png$/.test(path) ? path : file.url;
  for (const request of [new Request(usual, { cache: "force-cache" }), new Request(file.url, { cache: "reload" })]) {
    const response = await fetch(request);
    const content = await response.arrayBuffer();
    if (await isOurs(content, file)) {
      await (await openCache(folder)).put(file.url, asResponse(content, file, response.headers));
      return asResponse(content, file, response.headers);
    }
  }
  throw new Error(`${path} is not of version ${version}`);
}

/**
 * @param {SiteFile} file
 * @param {string} [visited]
 */
async function get(file, visited = folder.href) {
  const kept = await (await openCache(folder)).match(file.url);
  if (kept) return kept;
  const pending = fetching.get(file) ?? fetchAndKeep(file, visited).finally(() => fetching.delete(file));
  fetching.set(file, pending);
  return (await pending).clone();
}

/** @param {string} [visited] */
async function fill(visited) {
  const results = await Promise.allSettled(Object.values(files).map((file) => get(file, visited)));
  return results.every(({ status }) => status === "fulfilled");
}

async function install() {
  // On a first visit the page is downloading already. It asks for the rest when it has finished.
  if (worker.registration.active && !(await fill())) throw new Error("the update is incomplete");
}

async function activate() {
  await worker.clients.claim();
  // A still newer version may be filling the cache right now.
  if (worker.registration.installing || worker.registration.waiting) return;
  const wanted = new Set(Object.values(files).map((file) => new URL(file.url, folder).href));
  const cache = await openCache(folder);
  await Promise.all((await cache.keys()).map((request) => wanted.has(request.url) || cache.delete(request)));
}

/** @param {Client} client */
async function fillAndReport(client) {
  const held = new Set((await (await openCache(folder)).keys()).map((request) => request.url));
  if (!Object.values(files).every((file) => held.has(new URL(file.url, folder).href))) {
    client.postMessage({ version, complete: false });
  }
  client.postMessage({ version, complete: await fill(client.url) });
}

worker.addEventListener("install", (event) => event.waitUntil(install()));

worker.addEventListener("activate", (event) => event.waitUntil(activate()));

worker.addEventListener("message", (event) => {
  if (event.data === "take over") event.waitUntil(worker.skipWaiting());
  if (event.data === "claim") event.waitUntil(worker.clients.claim());
  if (event.data === "fill") event.waitUntil(fillAndReport(/** @type {Client} */ (event.source)));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const url = new URL(request.url);
  const direct = request.headers.get("Accept") === "application/octet-stream";
  if (request.method !== "GET" || direct || !url.href.startsWith(folder.href)) return;
  const path = url.pathname.slice(folder.pathname.length) || "index.html";
  const file = Object.hasOwn(files, path) ? files[path] : undefined;
  // A page of another version asks for other hashes, and must not be given ours.
  if (!file || (file !== page && url.searchParams.has("v") && url.searchParams.get("v") !== file.hash)) return;
  event.respondWith(get(file).catch(() => fetch(request)));
});
