// The first paint: the frame that Python stored last, where it answers the address, and otherwise what the address
// itself shows. It never writes. Python has the last word.

import { headerOf, lookUp, readAddress } from "./address.js";
import { readDiagram } from "./diagram.js";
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
  if (/^[pd]/i.test(kind ?? "")) return void applyChanges(/^p/i.test(kind) ? analysisChanges(code) : diagramChanges());

  const header = headerOf(code, site);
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
    const opening = readPosition(code.split("&opened=")[1] ?? "", site);
    if (opening) applyChanges([["board", "picture", `${opening.width} ${opening.height} ${opening.picture}`]]);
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
 * @param {string} code with the marks that an embed may carry. Python finds those again.
 * @returns {Change[]}
 */
function analysisChanges(code) {
  const marks = [...(code.split("&marks=")[1]?.matchAll(/([smgr])(\d+)(?::(~?\d+))?/g) ?? [])];
  const position = readPosition(code, site);
  if (!position) return unreadChanges("");
  const squares = marks.map(([, mark, square, risk]) => /** @type {Change} */ ([`s${square}`, "data-early", risk ?? mark]));
  return [...positionChanges(position, "position", marks.length ? `${words.legend} ${words.pick}` : words.pick), ...squares];
}

/** @returns {Change[]} */
function diagramChanges() {
  const fields = new URLSearchParams(location.hash.slice(1));
  const text = fields.get("diagram") ?? "";
  const position = readDiagram(text, fields.get("mines")?.trim());
  return position ? positionChanges(position, "diagram", words.diagram) : unreadChanges(text);
}

/**
 * The author's own text stands in for a board that only Python can read.
 * @param {string} text
 * @returns {Change[]}
 */
function unreadChanges(text) {
  return [...positionChanges(covered("1x1"), "unread-diagram", text), ["size-name", "text", ""]];
}

/**
 * @param {import("./diagram.js").Position} position
 * @param {string} scene
 * @param {string} said
 * @returns {Change[]}
 */
function positionChanges({ width, height, picture, mines, cut }, scene, said) {
  return [
    ["board", "picture", `${width} ${height} ${picture}`],
    ["board", "data-cut", cut || null],
    ["mines-left", "text", `${mines === undefined ? "?" : mines - picture.split("F").length + 1}`],
    ["size-name", "text", `${width} × ${height}`],
    ["clock", "data-idle", ""],
    ["root", "data-scene", scene],
    ["root", "data-steady", null],
    ["panel", "data-kind", "card"],
    ["hint-text", "text", said],
  ];
}

/**
 * @param {{ mode: string, size: string }} game
 * @returns {Change[]}
 */
function coveredChanges({ mode, size }) {
  const { width, height, picture } = covered(size);
  // Where a mode chooses its own boards, the size is only a stand-in.
  const isKnown = !site.sizelessModes.includes(mode);
  return [
    ["board", "picture", `${width} ${height} ${picture}`],
    ["mines-left", "text", isKnown ? size.split("x")[2] : "?"],
    ["size-name", "text", isKnown ? (words[site.names[size]] ?? `${width} × ${height}`) : words[mode]],
    ["mode-name", "text", isKnown ? (words[mode] ?? "") : ""],
  ];
}
