// Browsers write localStorage to disk late, Chromium by minutes, so a killed browser would lose the last moves.
// Each change is therefore copied to IndexedDB, and a start puts back whatever localStorage turns out to lack.
// A stamp in localStorage rises with every change. It reaches the disk with them, so it tells which ones did.
import { folder } from "./site.js";

/** @typedef {{ key: string, text: string | null, stamp: number }} Entry a key's text as of that stamp */

const NAME = `minesweeper-journal:${folder.pathname}`;
const ENTRIES = "entries";
const COPY_AFTER_MS = 200;
// By then localStorage has surely been written.
const KEPT_MS = 24 * 3600 * 1000;
// A tab hears of another tab's writes a moment late, and must not take them for lost.
const SETTLE_MS = 250;
const LONGEST_RECOVERY_MS = 5000;

/** @type {IDBFactory} kept, since loader/site-data.js hides the global one while PyScript starts */
let databases;
/** @type {Promise<IDBDatabase> | undefined} */
let connection;
/** @type {Set<string>} */
const changed = new Set();
let timer = 0;

const stampNow = () => Number(localStorage.getItem(NAME)) || 0;
const pause = (/** @type {number} */ ms) => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
  return new Promise((resolve, onerror) => Object.assign(request, { onsuccess: () => resolve(request.result), onerror }));
}

async function connect() {
  const request = databases.open(NAME);
  request.onupgradeneeded = () => request.result.createObjectStore(ENTRIES, { keyPath: "key" }).createIndex("stamp", "stamp");
  const database = await resultOf(request);
  // Clearing the site's data closes the connection, and the next change opens another.
  database.onclose = database.onversionchange = () => {
    database.close();
    connection = undefined;
  };
  return database;
}

/** @param {IDBTransactionMode} mode */
async function openEntries(mode) {
  try {
    return (await (connection ??= connect())).transaction(ENTRIES, mode, { durability: "strict" }).objectStore(ENTRIES);
  } catch (error) {
    connection = undefined;
    throw error;
  }
}

async function copyChanges() {
  clearTimeout(timer);
  timer = 0;
  // Without IndexedDB the game still has localStorage.
  const entries = changed.size ? await openEntries("readwrite").catch(() => undefined) : undefined;
  if (!entries) return;
  const [keys, stamp] = [[...changed], stampNow()];
  changed.clear();
  for (const key of keys) entries.put({ key, text: localStorage.getItem(key), stamp });
  entries.transaction.onabort = () => keys.forEach((key) => changed.add(key));
  entries.transaction.commit();
}

/**
 * Change localStorage. It throws where there is no room.
 * @param {string} key
 * @param {string | null} text
 */
export function store(key, text) {
  if (text === null) localStorage.removeItem(key);
  else localStorage.setItem(key, text);
  try {
    localStorage.setItem(NAME, `${Math.max(Date.now(), stampNow() + 1)}`);
  } catch {
    return; // there is no room for a first stamp, and without one an entry means nothing
  }
  changed.add(key);
  timer ||= window.setTimeout(copyChanges, COPY_AFTER_MS);
}

/**
 * The entries that localStorage lacks. It also deletes the old ones.
 * @param {number} stamp
 */
async function lostEntries(stamp) {
  databases = indexedDB;
  const entries = await openEntries("readwrite");
  const old = entries.index("stamp").getAllKeys(IDBKeyRange.upperBound(stamp - KEPT_MS));
  old.onsuccess = () => old.result.forEach((key) => entries.delete(key));
  /** @type {Entry[]} */
  const newer = await resultOf(entries.index("stamp").getAll(IDBKeyRange.lowerBound(stamp, true)));
  if (newer.length) await pause(SETTLE_MS);
  return newer.filter((entry) => entry.stamp > stampNow());
}

/** Nothing may be stored until this has resolved. It says whether the storage has changed, and never fails. */
export async function recover() {
  addEventListener("pagehide", copyChanges);
  document.addEventListener("visibilitychange", copyChanges);
  try {
    const stamp = stampNow();
    const lost = await Promise.race([lostEntries(stamp), pause(LONGEST_RECOVERY_MS).then(() => [])]);
    const growth = (/** @type {Entry} */ { key, text }) => (text?.length ?? 0) - (localStorage.getItem(key)?.length ?? 0);
    // What frees room goes first.
    for (const { key, text } of lost.sort((one, other) => growth(one) - growth(other))) store(key, text);
    // Another tab or embed may have been the one to put them back.
    return stampNow() !== stamp;
  } catch {
    return false; // site data is blocked
  }
}
