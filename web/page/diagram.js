// Enough of a typed position to paint it before Python arrives. Python reads it afresh, and has the last word.

/** @typedef {{ width: number, height: number, picture: string, mines?: number, cut?: string }} Position */

const LONGEST_SIDE = 100;
const FLAGS = /[Ff⚑🚩]/gu;
const COVERS = ".#?xX_-■□⬜⬛";
const HEADING = /^\s*(?:mines: *(\d+)|cut: *([trbl]+))\s*\n/i;

/**
 * Rows of digits, flags and one kind of hidden square, under the one line that the game itself may write.
 * Anything else is a mistake or another notation, and only Python can tell which.
 * @param {string} text
 * @param {string} [total] as it was given beside the text
 * @returns {Position | undefined}
 */
export function readDiagram(text, total = "") {
  const [heading = "", stated = total, cut] = text.match(HEADING) ?? [];
  const lines = text.slice(heading.length).replaceAll("\ufe0f", "").replace(FLAGS, "F").trim().split(/\s*\n\s*/);
  const rows = lines.map((line) => (/^\S([ \t]\S)+$/.test(line) ? line.replace(/\s/g, "") : line));
  const [width, height, squares] = [rows[0].length, rows.length, rows.join("")];
  const [cover = ".", ...others] = new Set(squares.replace(/[0-8F]/g, ""));
  if (!width || Math.max(width, height) > LONGEST_SIDE || rows.some((row) => row.length !== width)) return undefined;
  if (!COVERS.includes(cover) || others.length) return undefined;
  if (!/^\d*$/.test(stated) || Number(stated) > squares.length || (total && total !== stated)) return undefined;
  return { width, height, picture: squares.replaceAll(cover, "."), mines: stated && !cut ? Number(stated) : undefined, cut: cut?.toLowerCase() };
}
