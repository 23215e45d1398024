// An embed saves its games under a name: its number on the page, "p", and a hash of the page's address.
// So the same embed finds its game on each visit, and the same snippet in another post does not.

// These say how the reader came, and not which post this is.
const TRACKING = /^(utm_.*|mc_.*|_.*|.*clid|ref|ref_src|source|igshid|si|share)$/i;

/** @type {Set<string | undefined>} */
const taken = new Set();

function post() {
  const query = [...new URLSearchParams(location.search)].filter(([name]) => !TRACKING.test(name));
  const route = /^#[!/]/.test(location.hash) ? location.hash : "";
  const address = location.host + location.pathname.replace(/\/(index\.html?)?$/, "") + query.sort() + route;
  // FNV-1a: the game's host learns nothing more of the address than this.
  const hash = [...address].reduce((sum, letter) => Math.imul(sum ^ letter.charCodeAt(0), 0x1000193), 0x811c9dc5);
  return (hash >>> 0).toString(36);
}

export function takeName() {
  const ending = `p${post()}`;
  let number = 1;
  while (taken.has(number + ending)) number++;
  taken.add(number + ending);
  return number + ending;
}

/** @param {string | undefined} name */
export function releaseName(name) {
  taken.delete(name);
}
