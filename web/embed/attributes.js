// Turns what a <mine-sweeper> says into the address of its game.

import { headerOf, lowerCased, readAddress } from "../page/address.js";
import { readDiagram } from "../page/diagram.js";

const GAME = ["difficulty", "width", "height", "mines", "mode", "date", "level"];
const LOOK = ["theme", "lang", "accent", "background", "squares"];
const CODES = ["position", "board", "challenge"];

export const ATTRIBUTES = [...GAME, ...LOOK, ...CODES];

/**
 * The address, and the board's size as far as it can be told.
 * @param {Element} element
 * @param {URL} site
 */
export function gameAskedFor(element, site) {
  const url = new URL(site);
  const given = (/** @type {string} */ name) => element.getAttribute(name)?.trim() ?? "";
  const block = /** @type {Element | undefined} */ (element.querySelector("pre")?.cloneNode(true));
  for (const lineBreak of block?.querySelectorAll("br") ?? []) lineBreak.replaceWith("\n");
  const diagram = block?.textContent ?? "";
  const hasDiagram = diagram.trim() !== "";
  // With a diagram, `mines` is its total and asks for no custom board.
  for (const name of [...(hasDiagram ? [] : GAME), ...LOOK].filter(given)) {
    url.searchParams.set(name, given(name).toLowerCase());
  }

  let size = (readAddress(lowerCased(url.search), TABLES).size ?? TABLES.sizes.beginner).split("x").map(Number);
  const kind = CODES.find(given);
  if (hasDiagram) {
    const total = given("mines") && `&mines=${encodeURIComponent(given("mines"))}`;
    url.hash = `diagram=${encodeURIComponent(diagram)}${total}`;
    const read = readDiagram(diagram);
    if (read) size = [read.width, read.height];
  } else if (kind) {
    // A whole link does as well as its code.
    const code = given(kind).split(`${kind}=`).pop() ?? "";
    url.hash = `${kind}=${code}`;
    size = headerOf(code, TABLES) ?? size;
  }
  return { url, width: size[0], height: size[1] };
}
