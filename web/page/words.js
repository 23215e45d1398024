// The frame's own text. The page holds a block for each language, and only the one in use is parsed.

import { languageOf } from "./address.js";
import { data, root, site } from "./site.js";

/** @type {Record<string, string>} */
export let words = {};

export const browserLanguage = navigator.languages.map((tag) => languageOf(site, tag)).find(Boolean) ?? "en";

/** @param {string} language */
export function useLanguage(language) {
  // Only the English block names its words. The others list theirs in the same order.
  const texts = Object.values(data(`words-${language}`));
  words = Object.fromEntries(Object.keys(data("words-en")).map((name, at) => [name, texts[at]]));
  root.lang = language === "zh" ? "zh-Hans" : language;
  document.title = words.title;
  for (const node of document.querySelectorAll("[data-word]")) {
    node.textContent = words[node.getAttribute("data-word") ?? ""];
  }
  for (const node of document.querySelectorAll("[data-label]")) {
    const label = words[node.getAttribute("data-label") ?? ""];
    node.setAttribute("aria-label", label);
    if (node.matches("button")) node.setAttribute("title", label);
  }
}
