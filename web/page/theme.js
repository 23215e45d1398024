// Tells the styles whether the system is dark, brings in a theme's own art, and colours the browser's bars.

import { applyColours } from "./colours.js";
import { arrange } from "./layout.js";
import { root, site } from "./site.js";

/** @type {HTMLLinkElement | undefined} */
let retro;

export function followTheme() {
  applyColours();
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", getComputedStyle(root).getPropertyValue("--page").trim());
  if (root.dataset.theme !== "classic" || retro) return;
  retro = Object.assign(document.createElement("link"), { rel: "stylesheet", href: site.runtime.retro.url, onload: arrange });
  document.head.append(retro);
  for (const name of ["segments", "pixels"]) document.fonts.add(new FontFace(name, `url("${site.runtime[name].url}")`));
}

export function setUpTheme() {
  // As bytes, the font needs no request and no leave from a content security policy.
  document.fonts.add(new FontFace("Digits", Uint8Array.from(atob(DIGITS), (byte) => byte.charCodeAt(0)), { weight: "100 900" }));
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const follow = () => root.toggleAttribute("data-system-dark", dark.matches);
  dark.addEventListener("change", () => (follow(), followTheme()));
  follow();
}
