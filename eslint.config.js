import css from "@eslint/css";
import js from "@eslint/js";
import globals from "globals";

import * as tooNew from "./tools/browsers/too-new.js";

// Values that the site's build writes into the bundles: see web/globals.d.ts.
const built = { RELEASE: "readonly", TABLES: "readonly", LATER_ICONS: "readonly", RACE_STYLES: "readonly", DIGITS: "readonly", PYODIDE_LOCK_INFO: "readonly" };
const message = `This ${tooNew.message}`;
const anyOf = (names) => `/^(${names.join("|")})$/`;

const newStyles = [
  ...Object.entries(tooNew.styles).map(
    ([node, names]) => `${node}[${node === "Declaration" ? "property" : "name"}=${anyOf(names)}]`,
  ),
  ...tooNew.keywords
    .filter(([, names]) => names.length)
    .map(([property, names]) => `Declaration[property="${property}"] Identifier[name=${anyOf(names)}]`),
  // The value of a custom property is left unparsed.
  `Raw[value=/(^|[^\\w-])(${tooNew.styles.Function.join("|")})\\(/]`,
].map((selector) => `${selector}:not(Atrule[name="supports"] *)`);

export default [
  { files: ["**/*.js"], ...js.configs.recommended },
  {
    files: ["web/**/*.js"],
    languageOptions: { globals: { ...globals.browser, ...built } },
    rules: {
      "no-restricted-globals": ["error", ...tooNew.globals.map((name) => ({ name, message }))],
      "no-restricted-properties": ["error", ...tooNew.members.map((property) => ({ property, message }))],
    },
  },
  {
    files: ["web/**/*.css"],
    plugins: { css },
    language: "css/css",
    rules: { "no-restricted-syntax": ["error", ...newStyles.map((selector) => ({ selector, message }))] },
  },
  { files: ["tools/**/*.js"], languageOptions: { globals: globals.node } },
];
