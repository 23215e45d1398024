// Puts the lowered modules into a MicroPython. The tests use this under Node.

/**
 * @param {any} micropython
 * @param {Uint8Array} packed their sources by path, as JSON
 * @returns {any} main.py
 */
export function install(micropython, packed) {
  for (const [path, source] of Object.entries(JSON.parse(new TextDecoder().decode(packed)))) {
    micropython.FS.mkdirTree(`/lib/${path}`.replace(/[^/]*$/, ""));
    micropython.FS.writeFile(`/lib/${path}`, source);
  }
  return micropython.pyimport("main");
}
