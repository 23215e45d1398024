// Values that the site's build writes into the bundles.
declare const RELEASE: { version: string; files: Record<string, import("./loader/cache.js").SiteFile> };
declare const SIZES: Record<string, string>;
declare const PYODIDE_LOCK_INFO: import("pyodide").Lockfile["info"];
