// Version 1.0 kept an embed's games under its number alone, so all the posts of a blog shared them.
// Which post they were played in is unknown. Each post therefore starts with a copy.

import { query } from "../page/site.js";
import { embedPrefix, openStorage, stored } from "../page/storage.js";

const number = query.embed?.match(/^(\d+)p/)?.[1];
const older = `embed.${number}.`;
const storage = number ? openStorage() : undefined;

export function adoptOlderGames() {
  /** @type {string[]} */
  const keys = JSON.parse(storage?.names() ?? "[]");
  if (keys.some((key) => key.startsWith(embedPrefix))) return;
  for (const key of keys.filter((each) => each.startsWith(older))) storage?.write(key.replace(older, embedPrefix), `${storage.read(key)}`);
}

/** The reader has gone on with a game here, so posts that they open later need not show it. */
export function claimOlderGames() {
  const game = `game.${stored(`${embedPrefix}current`).slot}`;
  if (storage?.read(embedPrefix + game)) storage.erase(older + game);
}
