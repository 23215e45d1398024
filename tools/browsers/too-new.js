// What the oldest browsers in package.json lack, by MDN's data. Features are known by name alone.

import { createRequire } from "node:module";

const require = createRequire(import.meta.url);
const { api, css, javascript } = /** @type {any} */ (require("@mdn/browser-compat-data"));
/** @type {string[][]} */
const OLDEST = require("../../package.json").browserslist.map((/** @type {string} */ line) => line.split(" "));

// The code asks whether these exist before it uses them, or does as well without.
const OPTIONAL = [
  ...["canShare", "share", "vibrate", "standalone", "userActivation", "requestIdleCallback", "scheduler"],
  ...["DecompressionStream", "ariaDescription"],
  ...["accent-color", "content-visibility", "contain-intrinsic-size", "overflow-anchor", "overscroll-behavior"],
  ...["scrollbar-width", "scrollbar-color", "scrollbar-gutter", "text-wrap", "resize", "scripting"],
  ...["forced-color-adjust"],
  // The build adds their prefixes.
  ...["user-select", "backdrop-filter", "text-size-adjust", "hyphens", "mask", "mask-image", "mask-size"],
  ...["mask-position", "mask-repeat"],
];
// The kinds of object that a page handles. Other interfaces would only forbid names of our own, such as `draw`.
const HANDLED = /^(HTML\w*|Element|Node|Document|ShadowRoot|Window|Navigator|\w*Event|Re(quest|sponse)|Blob|URL\w*|Abort\w+)$/;

/** @param {any} feature */
function isOldEnough({ __compat }) {
  const order = (/** @type {string} */ version) => version.replace("≤", "").split(".").map(Number);
  return OLDEST.every(([browser, oldest]) =>
    [__compat.support[browser]].flat().some((support) => {
      if (!support?.version_added || support.prefix || support.flags || support.alternative_name) return false;
      const [[major, minor = 0], [oldMajor, oldMinor = 0]] = [support.version_added, oldest].map(order);
      return major < oldMajor || (major === oldMajor && minor <= oldMinor);
    }),
  );
}

/**
 * The names that are old enough in none of the groups.
 * @param {Record<string, any>[]} groups
 */
function lacking(...groups) {
  const features = groups.flatMap(Object.entries).filter(([, feature]) => feature.__compat);
  const plain = (/** @type {string} */ name) => name.replace(/_static$/, "");
  const safe = new Set([...OPTIONAL, ...features.filter(([, each]) => isOldEnough(each)).map(([name]) => plain(name))]);
  return [...new Set(features.map(([name]) => plain(name)))].filter((name) => /^\w[\w-]*$/.test(name) && !safe.has(name));
}

const interfaces = Object.keys(api).filter((name) => HANDLED.test(name)).map((name) => api[name]);
const types = Object.values(css.types);

export const message = `is missing from one of ${OLDEST.map((each) => each.join(" ")).join(", ")}.`;
export const globals = lacking(api, api.Window, javascript.builtins);
// A member named by one plain word, such as `ready`, is too often one of ours.
export const members = lacking(...interfaces, ...Object.values(javascript.builtins)).filter((name) => /[A-Z]/.test(name));
export const styles = {
  Declaration: lacking(css.properties),
  Function: lacking(css.types, ...types, ...types.flatMap(Object.values)),
  PseudoClassSelector: lacking(css.selectors),
  PseudoElementSelector: lacking(css.selectors),
  Atrule: lacking(css["at-rules"]),
  Feature: lacking(css["at-rules"].media),
};
/** @type {[string, string[]][]} the keywords of each property */
export const keywords = Object.entries(css.properties)
  .filter(([name, property]) => !OPTIONAL.includes(name) && isOldEnough(property))
  .map(([name, property]) => [name, lacking(property)]);
