// Gets the runtime's files: from our cache, or else from the network with true progress.

import { folder } from "../page/site.js";
import { asResponse, isIntact, openCache } from "./cache.js";

/** @typedef {import("./cache.js").SiteFile} SiteFile */

// Tells our service worker to keep out. Browsers stop a worker that is busy for minutes, as on a slow line.
const DIRECT = { Accept: "application/octet-stream" };

/** The host answered, but not with our file. It may have moved on to a new version. */
export class WrongFileError extends Error {}

export class Downloads {
  #cache;
  /** @type {Map<SiteFile, Promise<ArrayBuffer>>} so that a retry waits for what is still coming */
  #fetching = new Map();
  /** @type {Map<SiteFile, number>} bytes so far, of each file that has had to be fetched */
  #received = new Map();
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

  get shareReceived() {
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
    pending.catch(() => this.#fetching.delete(file));
    return asResponse(await pending, file);
  }

  /** Lets go of the copies in memory. */
  forget() {
    this.#fetching.clear();
    this.onProgress = () => {};
  }

  /** @param {SiteFile} file */
  async #fetch(file) {
    this.#received.set(file, 0);
    // The second try gets past an HTTP cache that holds a stale or broken copy.
    for (const cache of /** @type {const} */ (["default", "reload"])) {
      const content = await this.#read(await fetch(file.url, { cache, headers: DIRECT }), file);
      if (await isIntact(content, file)) {
        // A full disk costs only the offline copy.
        await this.#cache?.put(file.url, asResponse(content, file)).catch(() => undefined);
        return content;
      }
    }
    throw new WrongFileError(`${file.url} arrived damaged`);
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
