// Tells the styles whether the system is dark, and gives the browser's own bars the page's colour.

import { root } from "./site.js";

export function colourBars() {
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", getComputedStyle(root).getPropertyValue("--page").trim());
}

export function followSystemTheme() {
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const follow = () => root.toggleAttribute("data-system-dark", dark.matches);
  dark.addEventListener("change", () => (follow(), colourBars()));
  follow();
}
