// The first paint: the frame that Python stored last, where it answers the address, and otherwise what the address
// itself shows. It never writes. Python has the last word.

import { headerOf, lookUp, readAddress } from "./address.js";
import { diagramIn } from "./diagram.js";
import { readPosition } from "./position-code.js";
import { applyChanges } from "./screen.js";
import { query, site } from "./site.js";
import { embedPrefix, stored } from "./storage.js";
import { lookAt } from "./viewport.js";
import { browserLanguage, words } from "./words.js";

/** @typedef {import("./screen.js").Change} Change */

/** Returns the mode of the game that it drew, or undefined for a position. */
export function drawFirstPaint() {
  const { theme, language, size, mode } = readAddress(query, site);
  const settings = stored("preferences");
  applyChanges([
    ["root", "language", language ?? lookUp(site.languages, settings.language) ?? browserLanguage],
    ["root", "data-theme", theme ?? lookUp(site.themes, settings.theme) ?? "system"],
    ["root", "data-palette", `${settings.palette}`],
    ["root", "data-toggle-side", settings.toggle_side ?? "right"],
    ["root", "data-dim-finished", settings.dim_finished === true ? "" : null],
    ["root", "data-square", `${settings.square_px >= site.squares[0] && settings.square_px <= site.squares[1] ? settings.square_px : 0}`],
  ]);

  const [, kind, code = ""] = location.hash.match(/^#(board|challenge|position|diagram)=(.*)/i) ?? [];
  const [diagram, header] = [diagramIn(location.hash), headerOf(code, site)];
  if (/^[pd]/i.test(kind ?? "")) {
    applyChanges(positionChanges(diagram ?? readPosition(code, site) ?? covered(header?.join("x") ?? site.sizes.beginner)));
    applyChanges([["root", "data-scene", diagram ? "diagram" : "position"], ["root", "data-steady", null]]);
    if (diagram) applyChanges([["panel", "data-kind", "card"], ["hint-text", "text", words.diagram]]);
    // Python finds these again, and then has the last word.
    for (const [, mark, square] of code.split("&marks=")[1]?.matchAll(/([sm])(\d+)/g) ?? []) applyChanges([[`s${square}`, "data-early", mark]]);
    return undefined;
  }

  const { changes, answers = {}, expires } = stored(`${embedPrefix}frame`);
  const asked = header ? { link: location.hash } : { mode, size, date: query.date ?? query.level };
  const isAnswered = Object.entries(asked).every(([name, value]) => !value || answers[name] === value);
  const shown = {
    // The twelfth digit of a challenge says whether it is a daily.
    mode: header ? (/^b/i.test(kind) ? "shared" : code[11] > "1" ? "daily" : "challenge") : (mode ?? (isAnswered || !size ? answers.mode : undefined) ?? site.starterModes[0]),
    size: header?.join("x") ?? size ?? answers.size ?? site.sizes.beginner,
  };
  try {
    applyChanges(coveredChanges(shown));
    if (changes && isAnswered && !(expires && expires * 1000 < Date.now())) applyChanges(changes);
  } catch {
    applyChanges(coveredChanges({ mode: shown.mode, size: site.sizes.beginner })); // the frame was damaged
  }
  // A newcomer may have only the starter for a while, and it shows no panel of its own.
  if (!embedPrefix && shown.size === site.sizes.beginner && settings.offer_lesson !== false) applyChanges([["panel", "data-kind", "optional"], ["hint-text", "text", words.goal]]);
  const [pixels, column, row] = [stored("views").sizes?.[shown.size]].flat().map(Number);
  if (pixels >= 0 && Number.isFinite(column + row)) lookAt(pixels, column, row);
  return shown.mode;
}

/** @param {string} size */
function covered(size) {
  const [width, height] = size.split("x").map(Number);
  return { width, height, picture: ".".repeat(width * height) };
}

/**
 * @param {import("./diagram.js").Position} position
 * @returns {Change[]}
 */
function positionChanges({ width, height, picture, mines }) {
  return [
    ["board", "picture", `${width} ${height} ${picture}`],
    ["mines-left", "text", `${mines === undefined ? "?" : mines - picture.split("F").length + 1}`],
    ["size-name", "text", `${width} × ${height}`],
    ["clock", "data-idle", ""],
  ];
}

/**
 * @param {{ mode: string, size: string }} game
 * @returns {Change[]}
 */
function coveredChanges({ mode, size }) {
  const { width, height, picture } = covered(size);
  return [
    ["board", "picture", `${width} ${height} ${picture}`],
    ["mines-left", "text", size.split("x")[2]],
    ["size-name", "text", words[site.names[size]] ?? `${width} × ${height}`],
    ["mode-name", "text", words[mode] ?? ""],
  ];
}
