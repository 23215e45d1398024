// What an address asks for, by tables that the build writes. A test compares it with Python's `read_address`.

/**
 * @typedef {Record<string, string>} Table from each spelling to its meaning
 * @typedef {{ sizes: Table, modes: Table, themes: Table, languages: Table, sides: number[], safeSquares: number }} Tables
 */

const DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

/** @param {string} search */
export function lowerCased(search) {
  const pairs = [...new URLSearchParams(search)].map(([name, value]) => [name.toLowerCase(), value.trim().toLowerCase()]);
  return /** @type {Table} */ (Object.fromEntries(pairs.filter(([, value]) => value)));
}

/**
 * @param {Table} table
 * @param {unknown} name
 */
export function lookUp(table, name) {
  return Object.hasOwn(table, `${name}`) ? table[`${name}`] : undefined;
}

/**
 * @param {Tables} tables
 * @param {string} [tag] such as "de-AT"
 */
export function languageOf(tables, tag = "") {
  return lookUp(tables.languages, tag.toLowerCase().split(/[-_]/)[0]);
}

/**
 * What is bad or absent is undefined. A size reads like "9x9x10".
 * @param {Table} query
 * @param {Tables} tables
 */
export function readAddress(query, tables) {
  const typed = [query.width, query.height, query.mines];
  const [width, height, mines] = tables.sizes.custom.split("x").map((usual, at) => Number((typed[at] ?? usual).match(/^\d{1,9}$/)));
  const fits = [width, height].every((side) => side >= tables.sides[0] && side <= tables.sides[1]);
  const isCustom = typed.some(Boolean) && fits && mines > 0 && mines <= width * height - tables.safeSquares;
  const named = typed.some(Boolean) && query.difficulty === "custom" ? undefined : lookUp(tables.sizes, query.difficulty);
  return {
    size: isCustom ? `${width}x${height}x${mines}` : named,
    mode: lookUp(tables.modes, query.mode),
    theme: lookUp(tables.themes, query.theme),
    language: languageOf(tables, query.lang),
  };
}

/** @param {string} digits in base 62, as in our links */
export function valueOf(digits) {
  return [...digits].reduce((sum, digit) => sum * 62n + BigInt(DIGITS.indexOf(digit)), 0n);
}

/**
 * The sides and the third field with which a board's or a position's code begins, if a board can have them.
 * @param {string} code
 * @param {Tables} tables
 */
export function headerOf(code, tables) {
  const fields = code.match(/^[12]([^\W_]{2})([^\W_]{2})([^\W_]{3})/)?.slice(1).map((field) => Number(valueOf(field)));
  return fields?.slice(0, 2).every((side) => side >= 1 && side <= tables.sides[1]) ? fields : undefined;
}
