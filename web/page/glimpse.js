// The first paint: the game and theme that Python is about to show, from what it saved last time.
// This is a best guess that never writes. Python checks the URL and the save, and corrects it.

import * as board from "./board.js";
import { drawable, sizeAskedFor, sizeOfCode } from "./geometry.js";
import { element, query, root, site, storagePrefix } from "./site.js";
import { browserLanguage, supported, useLanguage, words } from "./words.js";

/** @param {string} key */
function stored(key) {
  try {
    const saved = JSON.parse(localStorage.getItem(storagePrefix + key) ?? "");
    return saved.version === 1 ? saved : {};
  } catch {
    return {};
  }
}

function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/**
 * @param {string} shelf
 * @returns {string[]} mode, size and perhaps a tag
 */
function wantedSlot(shelf) {
  const first = `classic.${site.sizes.beginner}`;
  const { slot = first, home = first } = stored(`${shelf}current`);
  const last = `${slot}`.split(".");
  const shared = sizeOfCode(location.hash.replace("#board=", ""));
  if (drawable(shared)) return last[0] === "shared" && last[1] === shared.join("x") ? last : ["shared", shared.join("x")];
  const size = sizeAskedFor(query, site.sizes);
  const asked = ["classic", "no-guess", "daily"].find((mode) => mode === query.mode);
  if (!size && !asked) return last;
  const [homeMode, homeSize] = `${home}`.split(".");
  const mode = asked ?? homeMode;
  return [mode, size?.join("x") ?? homeSize, ...(mode === "daily" ? [today()] : [])];
}

/** Returns the picture that it drew. */
export function drawGlimpse() {
  const settings = stored("settings");
  useLanguage(supported(query.lang ?? "") ?? supported(`${settings.language}`) ?? browserLanguage);
  root.dataset.theme = [query.theme, settings.theme].find((theme) => site.themes.includes(theme)) ?? "system";
  root.dataset.toggleSide = settings.toggle_side ?? "right";

  const shelf = query.embed ? `embed.${query.embed}.` : "";
  const slot = wantedSlot(shelf);
  const size = drawable(`${slot[1]}`.split("x").map(Number)) ? slot[1] : site.sizes.beginner;
  const [width, height, mines] = size.split("x").map(Number);
  const game = stored(`${shelf}game.${slot.join(".")}`);
  const sound = game.glimpse?.[0]?.length === width * height && typeof game.glimpse[0] === "string";
  const [saved, minesLeft, status] = sound ? game.glimpse : ["", mines, "new"];
  const picture = sound && !game.paused ? saved : ".".repeat(width * height);

  board.draw(width, height, picture);
  element("board").dataset.status = element("face").dataset.status = sound && game.paused ? "paused" : status;
  element("mode").setAttribute("aria-pressed", `${settings.flagging === true && status === "playing"}`);
  element("mines-left").textContent = `${minesLeft}`;
  element("timer").textContent = `${Math.floor(game.ms / 1000) || 0}`;
  const name = ["beginner", "intermediate", "expert"].find((each) => site.sizes[each] === size);
  element("size-name").textContent = name ? words[name] : `${width}×${height}/${mines}`;
  element("mode-name").textContent = words[slot[0]] ?? words.classic;
  // The result is on its way: its room is kept, so that the board does not move when it comes.
  if (status === "won" || status === "lost") element("panel").dataset.kind = "strip";
  return picture;
}
