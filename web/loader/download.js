// Gets the runtime's files: from our cache, or else from the network with true progress.

import { folder } from "../page/site.js";
import { asResponse, isIntact, openCache } from "./cache.js";
import { showDownloaded } from "./progress.js";

/** @typedef {import("./cache.js").SiteFile} SiteFile */

// Tells our service worker to keep out. Browsers stop a worker that is busy for minutes, as on a slow line.
const DIRECT = { Accept: "application/octet-stream" };

export class Downloads {
  /** @type {Map<SiteFile, number>} bytes so far, of each file that has to be fetched */
  #received = new Map();
  #cache;

  /** @param {Cache | undefined} cache */
  constructor(cache) {
    this.#cache = cache;
  }

  static async open() {
    try {
      return new Downloads(await openCache(folder));
    } catch {
      return new Downloads(undefined);
    }
  }

  get canKeep() {
    return this.#cache !== undefined;
  }

  get fetchedAny() {
    return this.#received.size > 0;
  }

  /** @param {SiteFile[]} files */
  async getAll(files) {
    const kept = await Promise.all(files.map((file) => this.#cache?.match(file.url).catch(() => undefined)));
    files.forEach((file, index) => kept[index] || this.#received.set(file, 0));
    return files.map(async (file, index) => kept[index] ?? this.#fetch(file));
  }

  /** @param {SiteFile} file */
  async #fetch(file) {
    // The second try gets past an HTTP cache that holds a stale or broken copy.
    for (const cache of /** @type {const} */ (["default", "reload"])) {
      const content = await this.#read(await fetch(file.url, { cache, headers: DIRECT }), file);
      if (await isIntact(content, file)) {
        // A full disk costs only the offline copy.
        await this.#cache?.put(file.url, asResponse(content, file)).catch(() => undefined);
        return asResponse(content, file);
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
      const sum = (/** @type {number[]} */ numbers) => numbers.reduce((total, number) => total + number);
      showDownloaded(sum([...this.#received.values()]) / sum([...this.#received.keys()].map((each) => each.bytes)));
    }
    const content = new Uint8Array(bytes);
    chunks.reduce((at, chunk) => (content.set(chunk, at), at + chunk.length), 0);
    return content.buffer;
  }
}
