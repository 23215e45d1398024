// ?accent=, ?background= and ?squares=: a host's colours, laid over the theme's.
// Those given are used as they are. Whatever is drawn on them is moved until it can be read.

import { query, root } from "./site.js";

/** @typedef {number[]} Colour red, green and blue, from 0 to 255 */
/** @typedef {Record<string, Colour>} Palette by the names of the properties in the styles */

const [BLACK, WHITE] = [[0, 0, 0], [255, 255, 255]];
const READABLE = 4.5;
// Hidden and opened squares must differ without their hue.
const DISTINCT = 1.5;
const NUMBERS = ["n1", "n2", "n3", "n4", "n5", "n6", "n7", "n8"];
const TEXT = ["ink", "faint", "accent", "danger", "good", "caution", "clue"];
const OTHERS = ["page", "card", "soft", "line", "grid", "dimmed", "on-accent", "hidden", "hover", "opened", "on-hidden", "flag"];

/**
 * The browser judges what is a colour. A canvas takes no `var()`, `url()` or keyword of the cascade.
 * @param {string} text
 * @returns {{ colour: Colour, opacity: number } | undefined}
 */
function parse(text) {
  const pen = document.createElement("canvas").getContext("2d");
  if (!pen || text.includes("currentcolor")) return undefined;
  const [first, second] = ["#000", "#fff"].map((before) => {
    pen.fillStyle = before;
    pen.fillStyle = /^([\da-f]{3}){1,2}$/.test(text) ? `#${text}` : text;
    return `${pen.fillStyle}`;
  });
  if (first !== second) return undefined;
  if (first.startsWith("#")) return { colour: fromHex(first), opacity: 1 };
  // Some browsers add noise to pixels that are read back, so only the rarer forms go that way.
  pen.fillRect(0, 0, 1, 1);
  const [red, green, blue, alpha] = pen.getImageData(0, 0, 1, 1).data;
  return { colour: [red, green, blue], opacity: alpha / 255 };
}

/** @param {string} hex */
function fromHex(hex) {
  const digits = hex.length === 4 ? hex.slice(1).replace(/./g, "$&$&") : hex.slice(1);
  return [0, 2, 4].map((at) => parseInt(digits.slice(at, at + 2), 16));
}

const asked = ["accent", "background", "squares"].filter((name) => query[name]);
const given = Object.fromEntries(asked.map((name) => [name, parse(query[name])]));

/** The names whose values are not colours. Python writes the notice. */
export const rejectedColours = asked.filter((name) => !given[name]);

/** @param {Colour} colour */
function luminance(colour) {
  const [red, green, blue] = colour.map((part) => (part <= 10 ? part / 3294 : ((part / 255 + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** @type {(one: Colour, other: Colour) => number} */
function contrast(one, other) {
  const ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

/** @type {(from: Colour, to: Colour, share: number) => Colour} */
const mix = (from, to, share) => from.map((part, at) => Math.round(part + (to[at] - part) * share));

/** @type {(ground: Colour) => Colour} black or white, whichever stands out more */
const inkOn = (ground) => (contrast(ground, WHITE) > contrast(ground, BLACK) ? WHITE : BLACK);

/**
 * The colour, moved no further towards black or white than it takes to stand out from all the others.
 * @param {Colour} colour
 * @param {Colour[]} others
 */
function apart(colour, others, least = READABLE, towards = inkOn(others[0])) {
  for (let step = 0; step < 50; step++) {
    const moved = mix(colour, towards, step / 50);
    if (others.every((other) => contrast(moved, other) >= least)) return moved;
  }
  return towards;
}

/** @param {string | undefined} theme */
function paletteOf(theme) {
  const shown = root.dataset.theme;
  root.dataset.theme = theme;
  const style = getComputedStyle(root);
  const names = [...NUMBERS, ...TEXT, ...OTHERS];
  const palette = Object.fromEntries(names.map((name) => [name, fromHex(style.getPropertyValue(`--${name}`).trim())]));
  root.dataset.theme = shown;
  return palette;
}

/** @type {(usual: Palette, page: Colour) => Palette} */
function onBackground(usual, page) {
  const ink = inkOn(page);
  const isDark = ink === WHITE;
  const palette = ink === inkOn(usual.page) ? usual : paletteOf(isDark ? "dark" : "light");
  const surface = (/** @type {number} */ share) => apart(mix(page, WHITE, share), [ink], 7);
  const [card, opened] = [surface(isDark ? 0.07 : 0.8), surface(isDark ? 0.05 : 0.8)];
  const soft = apart(mix(card, ink, 0.08), [ink], 7);
  root.style.colorScheme = isDark ? "dark" : "light";
  return { ...palette, page, card, opened, soft, line: mix(card, ink, 0.14), grid: mix(opened, ink, 0.07) };
}

/** @type {(palette: Palette, hidden: Colour) => Palette} */
function withSquares(palette, hidden) {
  const ink = inkOn(hidden);
  const readable = (/** @type {Colour} */ colour) => apart(colour, [ink]);
  return {
    ...palette,
    hidden,
    "on-hidden": ink,
    "hidden-edge": mix(hidden, BLACK, 0.2),
    hover: readable(mix(hidden, WHITE, 0.18)),
    flag: apart(palette.flag, [hidden], 3),
    dimmed: apart(mix(hidden, palette.opened, 0.7), [palette.ink]),
  };
}

/** Call it whenever the theme has changed. The high-contrast theme is a need, and keeps its own colours. */
export function applyColours() {
  if (asked.length === rejectedColours.length) return;
  for (const name of [...root.style].filter((each) => /^(--|color-scheme)/.test(each))) root.style.removeProperty(name);
  root.removeAttribute("data-accent");
  if (root.dataset.theme === "contrast") return;

  let palette = paletteOf(root.dataset.theme);
  const solid = (/** @type {string} */ name) => given[name] && mix(palette.page, given[name].colour, given[name].opacity);
  const background = solid("background");
  if (background) palette = onBackground(palette, background);
  const [accent, squares] = [solid("accent"), solid("squares")];
  if (squares) palette = withSquares(palette, squares);
  if (accent) Object.assign(palette, { accent, "given-accent": accent, "on-given-accent": inkOn(accent) });

  palette.opened = apart(palette.opened, [palette.hidden], DISTINCT);
  for (const name of NUMBERS) palette[name] = apart(palette[name], [palette.opened]);
  for (const name of TEXT) palette[name] = apart(palette[name], [palette.page, palette.card, palette.soft]);
  palette["on-accent"] = inkOn(palette.accent);
  // A digit that is dimmed is drawn in this.
  palette["faint-digit"] = apart(palette.faint, [palette.opened]);
  for (const [name, colour] of Object.entries(palette)) root.style.setProperty(`--${name}`, `rgb(${colour.join(", ")})`);
  root.toggleAttribute("data-accent", Boolean(accent));
}
