// The first paint: the game and theme that Python is about to show, from what it saved last time.
// This is a best guess that never writes. Python checks the URL and the save, and corrects it.

import { diagramInAddress } from "../loader/diagram.js";
import { newestInInbox } from "../loader/inbox.js";
import { embedPrefix, stored, storedSettings } from "../loader/storage.js";
import * as board from "./board.js";
import { drawable, sizeAskedFor, sizeOfCode } from "./geometry.js";
import { positionInAddress } from "./position-code.js";
import { element, query, root, site } from "./site.js";
import { colourBars } from "./theme.js";
import { lookAt } from "./viewport.js";
import { browserLanguage, supported, useLanguage, words } from "./words.js";

function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** @returns {string[]} mode, size and perhaps a tag */
function wantedSlot() {
  const { slot = site.firstSlot, home = site.firstSlot } = stored(`${embedPrefix}current`);
  const last = `${newestInInbox()?.slot ?? slot}`.split(".");
  // A position's code begins with its sides, as a board's does. Its total is written as one more.
  const [width, height, total] = sizeOfCode(location.hash.replace(/^#position=/i, ""));
  if (drawable([width, height, 0])) return [site.shared, `${width}x${height}x${Math.min(Math.max(total - 1, 0), width * height - 1)}`];
  const shared = sizeOfCode(location.hash.replace("#board=", ""));
  if (drawable(shared)) return last[0] === site.shared && last[1] === shared.join("x") ? last : [site.shared, shared.join("x")];
  const size = sizeAskedFor(query, site.sizes)?.join("x");
  const asked = Object.hasOwn(site.modes, query.mode) ? query.mode : undefined;
  if (!size && !asked) return last;
  const [homeMode, homeSize] = `${home}`.split(".");
  const [firstMode, firstSize] = site.firstSlot.split(".");
  const [mode, wanted] = [asked ?? homeMode, size ?? homeSize];
  if (!site.modes[mode]?.dated) return [mode, wanted];
  if (nameOf(wanted)) return [mode, wanted, query.date || today()];
  return asked ? [mode, firstSize, query.date || today()] : [firstMode, wanted];
}

/** @param {string} size */
function nameOf(size) {
  return site.difficulties.find((each) => site.sizes[each] === size);
}

/** @returns {boolean} the Dig / Flag switch, as it was left */
function applySettings() {
  const settings = storedSettings();
  useLanguage(supported(query.lang ?? "") ?? supported(`${settings.language}`) ?? browserLanguage);
  root.dataset.theme = [query.theme, settings.theme].find((theme) => site.themes.includes(theme)) ?? "system";
  root.dataset.toggleSide = settings.toggle_side ?? "right";
  root.dataset.square = `${settings.square_px >= site.squares[0] && settings.square_px <= site.squares[1] ? settings.square_px : 0}`;
  colourBars();
  return settings.flagging === true;
}

/** Returns the picture that it drew, the key of its slot (empty if it is no game), and whether that has a save. */
export function drawFirstPaint() {
  const flagging = applySettings();
  const puzzle = diagramInAddress();
  const diagram = puzzle ?? positionInAddress();
  if (diagram) {
    board.draw(diagram.width, diagram.height, diagram.picture);
    element("mines-left").textContent = `${diagram.mines === undefined ? "?" : diagram.mines - diagram.picture.split("F").length + 1}`;
    element("size-name").textContent = `${diagram.width} × ${diagram.height}`;
    element("clock").toggleAttribute("data-idle", true);
    if (puzzle) {
      root.dataset.scene = "diagram";
      root.removeAttribute("data-steady");
      element("panel").dataset.kind = "card";
      element("hint-text").textContent = words.diagram;
    }
    return { picture: diagram.picture, slot: "", saved: false };
  }

  const slot = wantedSlot();
  const size = drawable(`${slot[1]}`.split("x").map(Number)) ? slot[1] : site.sizes.beginner;
  const [width, height, mines] = size.split("x").map(Number);
  const game = newestInInbox((each) => each === slot.join(".")) ?? stored(`${embedPrefix}game.${slot.join(".")}`);
  const saved = game.glimpse?.[0]?.length === width * height && typeof game.glimpse[0] === "string";
  const [kept, minesLeft, status] = saved ? game.glimpse : ["", mines, "new"];
  const picture = saved && !game.paused ? kept : ".".repeat(width * height);

  board.draw(width, height, picture);
  element("board").dataset.status = element("face").dataset.status = saved && game.paused ? "paused" : status;
  element("mode").setAttribute("aria-pressed", `${flagging && status === "playing"}`);
  element("mines-left").textContent = `${minesLeft}`;
  element("timer").textContent = `${Math.floor(game.ms / 1000) || 0}`;
  element("size-name").textContent = words[nameOf(size) ?? ""] ?? `${width} × ${height}`;
  element("mode-name").textContent = words[slot[0]] ?? words.classic;
  const [pixels, column, row] = [stored("views").sizes?.[size]].flat().map(Number);
  if (pixels >= 0 && Number.isFinite(column + row)) lookAt(pixels, column, row);
  const isGame = !site.scenesByMode.includes(query.mode) && !/^#(position|diagram)=/i.test(location.hash);
  return { picture, slot: isGame ? slot.join(".") : "", saved };
}
