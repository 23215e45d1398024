// Gets the runtime's files: from our cache, or else from the network with true progress.

import { folder, site } from "../page/site.js";
import { asResponse, isIntact, openCache } from "./cache.js";

/** @typedef {import("./cache.js").SiteFile} SiteFile */

// Tells our service worker to keep out. Browsers stop a worker that is busy for minutes, as on a slow line.
const DIRECT = { Accept: "application/octet-stream" };

const LONGEST_ANSWER_MS = 5000;

/** Whether the host still has this version of the site. */
export async function askServer() {
  const asking = fetch(folder, { cache: "reload", headers: DIRECT, signal: AbortSignal.timeout(LONGEST_ANSWER_MS) });
  const page = await asking.then((response) => response.text()).catch(() => "");
  return page.includes(site.version) ? "same" : page.includes("words-en") ? "newer" : "silent";
}

export class Downloads {
  #cache;
  /** @type {Map<SiteFile, Promise<ArrayBuffer>>} so that each is fetched once */
  #fetching = new Map();
  /** @type {Map<SiteFile, number>} bytes so far, of each file that has had to be fetched */
  #received = new Map();
  /** @type {Set<SiteFile>} */
  #arrived = new Set();
  #aborter = new AbortController();
  onProgress = () => {};

  /** @param {Cache} [cache] */
  constructor(cache) {
    this.#cache = cache;
  }

  static async open() {
    try {
      return new Downloads(await openCache(folder));
    } catch {
      return new Downloads();
    }
  }

  get canKeep() {
    return this.#cache !== undefined;
  }

  get fetchedAny() {
    return this.#received.size > 0;
  }

  get fractionReceived() {
    const sum = (/** @type {number[]} */ numbers) => numbers.reduce((total, number) => total + number);
    return sum([...this.#received.values()]) / sum([...this.#received.keys()].map((file) => file.bytes));
  }

  /** @param {SiteFile} file */
  async kept(file) {
    return this.#cache?.match(file.url).catch(() => undefined);
  }

  /** @param {SiteFile} file */
  async get(file) {
    const kept = await this.kept(file);
    if (kept) return kept;
    const pending = this.#fetching.get(file) ?? this.#fetch(file);
    this.#fetching.set(file, pending);
    pending.then(() => this.#arrived.add(file), () => this.#fetching.get(file) === pending && this.#fetching.delete(file));
    return asResponse(await pending, file);
  }

  /** Gives up on all that is still on its way, so that it can be asked for again. */
  abort() {
    this.#aborter.abort();
    this.#aborter = new AbortController();
    for (const file of this.#fetching.keys()) if (!this.#arrived.has(file)) this.#fetching.delete(file);
  }

  /** Lets go of the copies in memory. */
  forget() {
    this.#fetching.clear();
    this.onProgress = () => {};
  }

  /** @param {SiteFile} file */
  async #fetch(file) {
    const { signal } = this.#aborter;
    this.#received.set(file, 0);
    // The second try gets past an HTTP cache that holds a stale or broken copy.
    for (const cache of /** @type {const} */ (["default", "reload"])) {
      const content = await this.#read(await fetch(file.url, { cache, headers: DIRECT, signal }), file);
      if (await isIntact(content, file)) {
        // A full disk costs only the offline copy.
        await this.#cache?.put(file.url, asResponse(content, file)).catch(() => undefined);
        return content;
      }
    }
    throw new Error(`${file.url} arrived damaged`);
  }

  /**
   * @param {Response} response
   * @param {SiteFile} file
   */
  async #read(response, file) {
    if (!response.ok || !response.body) throw new Error(`${file.url}: HTTP ${response.status}`);
    const reader = response.body.getReader();
    const chunks = [];
    let bytes = 0;
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      chunks.push(chunk.value);
      bytes += chunk.value.length;
      this.#received.set(file, Math.min(bytes, file.bytes));
      this.onProgress();
    }
    const content = new Uint8Array(bytes);
    chunks.reduce((at, chunk) => (content.set(chunk, at), at + chunk.length), 0);
    return content.buffer;
  }
}
