// Makes the faces of digits. It prints Nunito, cut to the few characters in use, in base 64. It writes Retro's two,
// which are our own, to the paths that come as JSON on standard input.

import { readFileSync, writeFileSync } from "node:fs";

import opentype from "opentype.js";
import subset from "subset-font";

const NUNITO = "node_modules/@fontsource/nunito/files/nunito-latin-800-normal.woff2";
// Each segment's two ends, lettered clockwise from the top, with g in the middle.
const [LEFT, RIGHT, TOP, MIDDLE, BOTTOM] = [110, 450, 720, 350, -20];
const SEGMENTS = {
  a: [LEFT, TOP, RIGHT, TOP],
  b: [RIGHT, MIDDLE, RIGHT, TOP],
  c: [RIGHT, BOTTOM, RIGHT, MIDDLE],
  d: [LEFT, BOTTOM, RIGHT, BOTTOM],
  e: [LEFT, BOTTOM, LEFT, MIDDLE],
  f: [LEFT, MIDDLE, LEFT, TOP],
  g: [LEFT, MIDDLE, RIGHT, MIDDLE],
};
const LIT = { 0: "abcdef", 1: "bc", 2: "abged", 3: "abgcd", 4: "fgbc", 5: "afgcd", 6: "afgedc", 7: "abc", 8: "abcdefg", 9: "abfgcd", "-": "g", "?": "abge" };
// On the board, digits are drawn in pixels.
const PIXELS = [
  "..##../.###../####../..##../..##../..##../######",
  ".####./##..##/....##/..###./.##.../##..../######",
  "#####./....##/....##/.####./....##/....##/#####.",
  ".##.##/.##.##/##..##/######/....##/....##/....##",
  "######/##..../#####./....##/....##/....##/#####.",
  ".####./##..../#####./##..##/##..##/##..##/.####.",
  "######/....##/...##./...##./..##../..##../..##..",
  ".####./##..##/##..##/.####./##..##/##..##/.####.",
];
const PIXEL = 130;
const [HALF_THICKNESS, GAP, ADVANCE] = [56, 14, 560];

/** @param {string} lit the letters of the segments */
function outline(lit) {
  const path = new opentype.Path();
  for (const [x, y, endX, endY] of Object.entries(SEGMENTS).flatMap(([letter, ends]) => (lit.includes(letter) ? [ends] : []))) {
    const length = endX - x + endY - y;
    const [tip, side] = [GAP + HALF_THICKNESS, HALF_THICKNESS];
    const corners = [[GAP, 0], [tip, -side], [length - tip, -side], [length - GAP, 0], [length - tip, side], [tip, side]];
    corners.forEach(([along, across], at) => path[at ? "lineTo" : "moveTo"](x + (y === endY ? along : -across), y + (y === endY ? across : along)));
    path.close();
  }
  return path;
}

/** @param {string} rows */
function pixels(rows) {
  const path = new opentype.Path();
  rows.split("/").forEach((row, y) => {
    for (const { 0: run, index: x } of row.matchAll(/#+/g)) {
      const corners = [[x, y], [x, y + 1], [x + run.length, y + 1], [x + run.length, y]];
      corners.forEach(([across, down], at) => path[at ? "lineTo" : "moveTo"](across * PIXEL, 350 + (3.5 - down) * PIXEL));
      path.close();
    }
  });
  return path;
}

/**
 * @param {string} file
 * @param {number} advanceWidth
 * @param {[string, any][]} shapes by character
 */
function writeFont(file, advanceWidth, shapes) {
  const glyphs = [
    new opentype.Glyph({ name: ".notdef", advanceWidth, path: new opentype.Path() }),
    ...shapes.map(([character, path], at) => new opentype.Glyph({ name: `g${at}`, unicode: character.charCodeAt(0), advanceWidth, path })),
  ];
  const font = new opentype.Font({ familyName: "Retro", styleName: "Regular", unitsPerEm: 1000, ascender: 850, descender: -150, glyphs });
  writeFileSync(file, Buffer.from(font.toArrayBuffer()));
}

// A font holds its date. A fixed one keeps the file the same from one build to the next.
Date.prototype.getTime = () => 0;
const files = JSON.parse(readFileSync(0, "utf8"));
writeFont(files.segments, ADVANCE, Object.entries(LIT).map(([character, lit]) => [character, outline(lit)]));
writeFont(files.pixels, 6 * PIXEL, PIXELS.map((rows, at) => [`${at + 1}`, pixels(rows)]));
const digits = await subset(readFileSync(NUNITO), "0123456789.,-?", { targetFormat: "woff2", noLayoutClosure: true, noHinting: true, dropTables: ["GPOS", "GSUB", "GDEF", "STAT", "gasp"] });
process.stdout.write(digits.toString("base64"));
