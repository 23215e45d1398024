// Version 1.0 kept an embed's games under its number alone, so all the posts of a blog shared them.
// Which post they were played in is unknown. Each post therefore starts with a copy.

import { query } from "../page/site.js";
import { documentsUnder, embedPrefix, store, storedUnder } from "./storage.js";

const number = query.embed?.match(/^(\d+)p/)?.[1];
const older = `embed.${number}.`;

export function adoptOlderGames() {
  if (!number || storedUnder(embedPrefix).length) return;
  for (const [key, text] of storedUnder(older)) store(embedPrefix + key, text);
}

/** The reader has gone on with a game here, so posts that they open later need not show it. */
export function claimOlderGames() {
  if (!number) return;
  const slot = documentsUnder(`${embedPrefix}current`)[0]?.slot;
  if (storedUnder(`${embedPrefix}game.${slot}`).length) store(`${older}game.${slot}`, null);
}
