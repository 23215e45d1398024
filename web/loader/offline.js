// The page's side of the service worker: is everything cached, and is a new version waiting?

import { root, site } from "../page/site.js";

const CONTROL_MS = 3000;

/** Where site data is blocked, merely reading this can throw. */
function workers() {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
}

/**
 * @param {Promise<unknown>} promise
 * @param {number} ms
 */
function atMost(promise, ms) {
  return Promise.race([promise, new Promise((resolve) => setTimeout(resolve, ms))]);
}

/** Announces changes with a `minesweeper-offline` event on the window. */
export class Offline {
  ready = false;
  updateWaiting = false;
  #workers = workers();
  /** @type {Promise<ServiceWorkerRegistration | undefined>} */
  #registration = Promise.resolve(undefined);

  get possible() {
    return this.#workers !== undefined;
  }

  register() {
    this.#registration = Promise.resolve(
      this.#workers?.register("service-worker.js", { updateViaCache: "none" }).catch(() => this.#existing()),
    );
  }

  #existing() {
    return this.#workers?.getRegistration().catch(() => undefined);
  }

  /** Resolves once our worker answers this page's requests, or will clearly not. */
  inControl() {
    const claimed = async () => {
      const registration = await this.#registration;
      if (!registration || this.#workers?.controller) return;
      registration.active?.postMessage("claim");
      await this.#controllerChange();
    };
    return this.#workers?.controller ? undefined : atMost(claimed(), CONTROL_MS);
  }

  #controllerChange() {
    return new Promise((resolve) => this.#workers?.addEventListener("controllerchange", resolve, { once: true }));
  }

  /** Fill the cache now, and look again whenever the player comes back. */
  async watch() {
    const registration = await this.#registration;
    if (!registration || !this.#workers) return;
    const look = () => {
      this.updateWaiting ||= Boolean(registration.waiting && registration.active);
      registration.active?.postMessage("fill");
      this.#announce();
    };
    const follow = () => registration.installing?.addEventListener("statechange", look);
    const resume = () => {
      if (document.hidden) return;
      look();
      // Offline this fails, and the next resume tries again.
      registration.update().catch(() => undefined);
    };
    this.#workers.addEventListener("message", ({ data }) => {
      if (typeof data?.complete !== "boolean") return;
      this.ready = data.complete;
      // Another tab has moved on to a new version.
      this.updateWaiting ||= data.version !== site.version && data.complete;
      this.#announce();
    });
    this.#workers.startMessages();
    this.#workers.addEventListener("controllerchange", look);
    registration.addEventListener("updatefound", follow);
    document.addEventListener("visibilitychange", resume);
    addEventListener("online", resume);
    follow();
    look();
  }

  #announce() {
    if (this.ready) root.dataset.offline = "ready";
    else delete root.dataset.offline;
    dispatchEvent(new Event("minesweeper-offline"));
  }

  /** @param {boolean} [serverIsNewer] than a worker that would otherwise serve the old page again */
  async reloadIntoNewest(serverIsNewer) {
    const registration = await this.#existing();
    const waiting = registration?.waiting;
    if (serverIsNewer && !waiting) await registration?.unregister();
    if (waiting) {
      waiting.postMessage("take over");
      await atMost(this.#controllerChange(), CONTROL_MS);
    }
    location.reload();
  }
}
