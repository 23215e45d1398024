// The games that the starter has played. The app takes them in when it starts, from storage or from here.

import { documentsUnder, embedPrefix, store } from "./storage.js";

const PREFIX = `${embedPrefix}inbox.`;

/** @type {Record<string, string>} this visit's, by key */
export const inbox = {};
/** The identity of the game on show. */
export let shown = "";
export let allStored = true;

/**
 * @param {string} identity
 * @param {string} text
 */
export function keep(identity, text) {
  const untouched = (/** @type {any} */ game) => game.moves.split("@").length - 1 === game.given;
  // One that was only looked at is of no use once another is on show, or after a reload.
  if (shown && untouched(JSON.parse(inbox[PREFIX + shown]))) delete inbox[PREFIX + shown];
  [shown, inbox[PREFIX + identity]] = [identity, text];
  if (!untouched(JSON.parse(text)) && !store(PREFIX + identity, text)) allStored = false;
}

/** The documents that earlier visits left, with the one played last at the end. */
export function leftInInbox() {
  return documentsUnder(PREFIX).sort((one, other) => one.touched - other.touched);
}

/** @param {(slot: string) => boolean} suits */
export function newestInInbox(suits = () => true) {
  return leftInInbox().findLast((game) => suits(`${game.slot}`));
}
