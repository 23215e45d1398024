import js from "@eslint/js";
import globals from "globals";

// Values that the site's build writes into the bundles: see web/globals.d.ts.
const built = { RELEASE: "readonly", SIZES: "readonly", PYODIDE_LOCK_INFO: "readonly" };

export default [
  js.configs.recommended,
  { files: ["web/**/*.js"], languageOptions: { globals: { ...globals.browser, ...built } } },
  { files: ["tools/**/*.js"], languageOptions: { globals: globals.node } },
];
