// Values that the site's build writes into the bundles.
declare const RELEASE: { version: string; files: Record<string, import("./loader/cache.js").SiteFile> };
declare const TABLES: import("./page/address.js").Tables;
declare const PYODIDE_LOCK_INFO: import("pyodide").Lockfile["info"];
declare const LATER_ICONS: string;
declare const DIGITS: string;
declare const RACE_STYLES: string;
declare module "opentype.js";
declare module "subset-font";
