"""Packs MicroPython with the lowered modules that main.py needs. tools/site/assemble.py calls this."""

import ast
import gzip
import json
import re
from collections.abc import Mapping
from gettext import NullTranslations
from importlib.util import resolve_name
from pathlib import Path

from .lower import lower

HERE = Path(__file__).parent
SOURCE = HERE.parents[1] / "src"
MICROPYTHON = HERE.parents[1] / "node_modules" / "@micropython" / "micropython-webassembly-pyscript"
_WITH_WORDS = ("engine/names.py", "race/races.py")


def lowered_modules() -> dict[str, str]:
    """By path. Imports inside functions are not followed, and a package's own module is left empty."""
    stand_ins = (HERE / "stand_ins.py").read_text(encoding="utf-8")
    top = ast.parse(stand_ins).body
    names = {getattr(each, "id", "") for line in top for each in getattr(line, "targets", ())}
    names |= {getattr(line, "name", "") for line in top}
    modules: dict[str, str] = {}
    wanted = ["main", "stand_ins"]
    for name in wanted:
        path = name.replace(".", "/") + ".py"
        tree = lower(((SOURCE if "." in name else HERE) / path).read_text(encoding="utf-8"), path, names)
        # One space a level, since the browser has to fetch and parse every character.
        modules[path] = re.sub(r"(?m)^ +", lambda indent: indent[0][::4], ast.unparse(tree))
        for line in tree.body:
            if isinstance(line, ast.ImportFrom):
                module = resolve_name("." * line.level + (line.module or ""), name.rpartition(".")[0])
                is_package = (SOURCE / module.replace(".", "/")).is_dir()
                found = [f"{module}.{each.name}" for each in line.names] if is_package else [module]
                wanted += [each for each in found if "." in each and each not in wanted]
    return modules


def _words(modules: Mapping[str, str], catalogue: NullTranslations) -> str:
    """The translations of all that the starter can show."""
    tree = ast.parse("\n".join(source for path, source in modules.items() if path.endswith(_WITH_WORDS)))
    calls = [
        each for each in ast.walk(tree) if isinstance(each, ast.Call) and ast.unparse(each.func) == "msg"
    ]
    texts = [ast.literal_eval(call.args[0]) for call in calls]
    return json.dumps({text: catalogue.gettext(text) for text in texts}, ensure_ascii=False)


def build(script: Path, archive: Path, catalogues: Mapping[str, NullTranslations]) -> dict[str, object]:
    """Compressed here, since many hosts send WebAssembly as it is. Returns the script's bundle."""
    modules = lowered_modules()
    modules |= {f"{language}.json": _words(modules, each) for language, each in catalogues.items()}
    # The second part is known by its first byte, a zero.
    wasm = (MICROPYTHON / "micropython.wasm").read_bytes()
    content = json.dumps(modules, ensure_ascii=False).encode() + wasm
    archive.write_bytes(gzip.compress(content, mtime=0))
    styles = (HERE.parent / "styles" / "race.css").read_text(encoding="utf-8")
    return {
        "entryPoints": [str(HERE / "page.js")],
        "outfile": str(script),
        "format": "esm",
        "external": ["module", "path", "url", "fs"],
        "define": {"process": "undefined", "RACE_STYLES": json.dumps(styles)},
    }
