// The one cache that the page and the service worker share.
// An entry's key holds its content's hash, so two versions live side by side and share what is unchanged.

/** @typedef {{ url: string, bytes: number, hash: string }} SiteFile */

/** @type {Record<string, string>} */
const TYPES = {
  wasm: "application/wasm",
  js: "text/javascript",
  css: "text/css",
  html: "text/html; charset=utf-8",
  json: "application/json",
  svg: "image/svg+xml",
  png: "image/png",
};

// What a host says about how its pages may be used. The rest describes one transfer, and would be wrong for a copy.
const POLICIES = /^(content-security-|cross-origin-|access-control-|x-frame-|x-content-type-|origin-agent-|report)|-policy/;

/** @param {URL} folder */
export function openCache(folder) {
  return caches.open(`minesweeper:${folder.pathname}`);
}

/**
 * A new response has the right type whatever the host sent, and carries no redirect.
 * @param {BodyInit} body
 * @param {SiteFile} file
 * @param {Headers} [sent] by the host, whose security headers are kept
 */
export function asResponse(body, file, sent) {
  const type = TYPES[file.url.split("?")[0].split(".").pop() ?? ""] ?? "application/octet-stream";
  const policies = [...(sent ?? [])].filter(([name]) => POLICIES.test(name));
  return new Response(body, { headers: [["Content-Type", type], ...policies] });
}

/**
 * @param {ArrayBuffer} content
 * @param {SiteFile} file
 */
export async function isIntact(content, file) {
  if (content.byteLength !== file.bytes) return false;
  // Plain HTTP has no digests, and no cache to spoil either.
  if (!crypto.subtle) return true;
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("").startsWith(file.hash);
}
