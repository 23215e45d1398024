"""The notices of all that the site holds."""

import json
from pathlib import Path

from .node import MODULES, PROJECT

_PYODIDE, _PYSCRIPT = MODULES / "pyodide", MODULES / "@pyscript" / "core"


def write_licences(site: Path) -> None:
    """Pyodide's package holds no licence text, so those come from the SPDX list."""

    def spdx(name: str) -> str:
        path = MODULES / "spdx-license-list" / "licenses" / f"{name}.json"
        return str(json.loads(path.read_text(encoding="utf-8"))["licenseText"])

    def version(package: Path) -> str:
        return str(json.loads((package / "package.json").read_text(encoding="utf-8"))["version"])

    notices = {
        "pyscript": (f"PyScript {version(_PYSCRIPT)}, bundled without its plug-ins.", "pyscript/pyscript"),
        "pyodide": (f"Pyodide {version(_PYODIDE)}.", "pyodide/pyodide"),
        "python": ("CPython, within Pyodide. Its library is cut to the modules in use.", "python/cpython"),
    }
    texts = {
        "minesweeper": (PROJECT / "LICENSE").read_text(encoding="utf-8"),
        "pyscript": (_PYSCRIPT / "LICENSE").read_text(encoding="utf-8"),
        "pyodide": spdx("MPL-2.0"),
        "python": spdx("Python-2.0.1"),
    }
    for name, (what, repository) in notices.items():
        texts[name] = f"{what}\nSource: https://github.com/{repository}\n\n{texts[name]}"
    (site / "licences").mkdir()
    for name, text in texts.items():
        (site / "licences" / f"LICENSE-{name}.txt").write_text(text, encoding="utf-8")
