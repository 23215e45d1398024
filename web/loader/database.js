// PyScript opens IndexedDB before it loads Pyodide, and hangs where site data is blocked.
// It keeps only a package list there and we have no packages, so it always gets this empty stand-in.

/** @param {unknown} result */
function request(result) {
  /** @type {{ onsuccess?: (event: unknown) => void }} */
  const pending = {};
  queueMicrotask(() => pending.onsuccess?.({ target: { result } }));
  return pending;
}

/** Returns a function that puts the real one back. */
export function standInForIndexedDB() {
  const store = { getAllKeys: () => request([]), clear: () => request(undefined) };
  const database = { transaction: () => ({ objectStore: () => store }), close() {} };
  const real = Object.getOwnPropertyDescriptor(window, "indexedDB");
  Object.defineProperty(window, "indexedDB", { value: { open: () => request(database) }, configurable: true });
  return () => real && Object.defineProperty(window, "indexedDB", real);
}
