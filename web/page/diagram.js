// Enough of a typed position to paint it before Python arrives. Python reads it afresh, and has the last word.

/** @typedef {{ width: number, height: number, picture: string, mines?: number }} Position */

const LONGEST_SIDE = 100;
const FLAGS = /[Ff⚑🚩]/gu;
const COVERS = ".#?xX_-■□⬜⬛";

/**
 * Rows of digits, flags and one kind of hidden square. Other notations have two readings, and are left to Python.
 * @param {string} text
 * @returns {Position | undefined}
 */
export function readDiagram(text) {
  const lines = text.replaceAll("\ufe0f", "").replace(FLAGS, "F").trim().split(/\s*\n\s*/);
  const rows = lines.map((line) => (/^\S([ \t]\S)+$/.test(line) ? line.replace(/\s/g, "") : line));
  const [width, height] = [rows[0].length, rows.length];
  if (!width || Math.max(width, height) > LONGEST_SIDE || rows.some((row) => row.length !== width)) return undefined;
  const squares = rows.join("");
  const [cover = ".", ...others] = new Set(squares.replace(/[0-8F]/g, ""));
  const plain = COVERS.includes(cover) && !others.length;
  return { width, height, picture: plain ? squares.replaceAll(cover, ".") : ".".repeat(width * height) };
}

/** @param {string} fragment as `#diagram=TEXT&mines=N` */
export function diagramIn(fragment) {
  const fields = new URLSearchParams(fragment.slice(1));
  const diagram = readDiagram(fields.get("diagram") ?? "");
  const total = fields.get("mines")?.trim() ?? "";
  return diagram && { ...diagram, mines: /^\d+$/.test(total) ? Number(total) : undefined };
}
