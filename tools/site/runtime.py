"""The site's runtime folder: Pyodide, PyScript and our Python as bytecode.

Check these patches whenever Pyodide or PyScript is upgraded:
- web/loader/interpreter.js gives Pyodide the loader's checked downloads, for the progress bar and retries.
- inside_pyodide.py ships the modules for sockets, processes and archives hollow, and imports `_colorize` only
  for a traceback. Its `sitecustomize` keeps the garbage collector off during the start, and has `zipimport`
  read each archive and module once. Its `INDIRECT` lists the modules that no import of ours shows.
- This file minifies Pyodide's script, which is parsed at every start.

Pyodide is pinned to 314.0.7, since 314.0.8 lacks the check that keeps WebAssembly GC off iPhones and iPads.
"""

import json
import shutil
import tempfile
import zlib
from pathlib import Path

from ..catalogues import TRANSLATED, compiled_catalogues
from .node import MODULES, PROJECT, run_script

FILES = {
    "styles": "runtime/later.css",
    "retro": "runtime/retro.css",
    "segments": "runtime/segments.otf",
    "pixels": "runtime/pixels.otf",
    "wasm": "runtime/pyodide.asm.wasm",
    "library": "runtime/library.zip",
    "app": "runtime/app.zip",
    # Not .mjs, which some hosts serve with a type that browsers refuse.
    "engine": "runtime/pyodide.asm.js",
    "interpreter": "runtime/interpreter.js",
    "markup": "runtime/markup.js",
    "pyscript": "runtime/pyscript.js",
    **{f"language-{language}": f"runtime/language-{language}.bin" for language in TRANSLATED},
}
_PYODIDE, _PYSCRIPT = MODULES / "pyodide", MODULES / "@pyscript" / "core"


def write_runtime(site: Path) -> None:
    shutil.copyfile(_PYODIDE / "pyodide.asm.wasm", site / FILES["wasm"])
    # Compressed here, since no host would know that they can be.
    for language, catalogue in compiled_catalogues().items():
        (site / FILES[f"language-{language}"]).write_bytes(zlib.compress(catalogue, 9))
    with tempfile.TemporaryDirectory() as folder:
        sources = Path(folder)
        unshipped = shutil.ignore_patterns("cli", "__pycache__", "py.typed")
        shutil.copytree(PROJECT / "src" / "minesweeper_core", sources / "minesweeper_core", ignore=unshipped)
        shutil.copytree(PROJECT / "web" / "ui", sources / "ui", ignore=unshipped)
        run_script("bytecode.js", {"sources": folder, "output": str(site / "runtime")})


def runtime_bundles(site: Path) -> list[dict[str, object]]:
    """PyScript's plug-ins are left out, but for the one that it loads even when switched off."""
    dist = _PYSCRIPT / "dist"
    unused = [f"./{path.name}" for path in dist.glob("*.js") if not path.name.startswith(("core", "error-"))]
    lock = json.loads((_PYODIDE / "pyodide-lock.json").read_text(encoding="utf-8"))
    return [
        # Only minified: it is parsed at every start, and comes with long names.
        {
            "entryPoints": [str(_PYODIDE / "pyodide.asm.mjs")],
            "outfile": str(site / FILES["engine"]),
            "bundle": False,
        },
        {
            "entryPoints": [str(dist / "core.js")],
            "outfile": str(site / FILES["pyscript"]),
            "format": "esm",
            "external": unused,
        },
        {
            "entryPoints": ["web/loader/interpreter.js"],
            "outfile": str(site / FILES["interpreter"]),
            "format": "esm",
            "external": ["node:*", "ws"],
            "define": {"PYODIDE_LOCK_INFO": json.dumps(lock["info"])},
        },
    ]
