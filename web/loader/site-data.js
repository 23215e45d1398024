// Where site data is blocked, PyScript hangs on opening IndexedDB, and Firefox refuses its BroadcastChannel.
// They serve packages and workers, and we have neither, so it always gets these empty stand-ins.

/** @param {unknown} result */
function request(result) {
  /** @type {{ onsuccess?: (event: unknown) => void }} */
  const pending = {};
  queueMicrotask(() => pending.onsuccess?.({ target: { result } }));
  return pending;
}

/** Returns a function that puts the real ones back. */
export function standInForSiteData() {
  const store = { getAllKeys: () => request([]), clear: () => request(undefined) };
  const database = { transaction: () => ({ objectStore: () => store }), close() {} };
  const standIns = { indexedDB: { open: () => request(database) }, BroadcastChannel: EventTarget };
  const restorers = Object.entries(standIns).map(([name, value]) => {
    const real = Object.getOwnPropertyDescriptor(window, name);
    Object.defineProperty(window, name, { value, configurable: true });
    return () => real && Object.defineProperty(window, name, real);
  });
  return () => restorers.forEach((restore) => restore());
}
