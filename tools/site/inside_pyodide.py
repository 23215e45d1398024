"""Makes the two archives of bytecode: ours, and the part of the standard library that it needs.

It runs under Pyodide (see bytecode.js), with our sources at /sources. A module that is left out fails only
when imported, so the browser tests exercise every feature against this cut library.
"""

import sys

STARTED_WITH = set(sys.modules)

import ast
import json
import marshal
import zipfile
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path

SOURCES, OUTPUT = Path("/sources"), Path("/output")
STOCK = next(path for path in sys.path if path.endswith(".zip"))
# Reached by name, or from inside the standard library's functions: no import of ours shows them.
INDIRECT = (
    *("encodings.ascii", "encodings.latin_1", "encodings.cp437", "encodings.cp1252", "encodings.utf_8_sig"),
    *("encodings.utf_16", "encodings.utf_16_be", "encodings.utf_16_le", "encodings.unicode_escape"),
    *("encodings.utf_32", "encodings.utf_32_be", "encodings.utf_32_le", "encodings.gbk", "encodings.gb2312"),
    *("traceback", "struct", "locale", "copy", "warnings", "linecache", "tokenize", "annotationlib"),
)
UNCHECKED_HASH = (1).to_bytes(4, "little") + bytes(8)


def without_signatures(tree: ast.Module) -> ast.Module:
    """Each annotated function costs a second code object, which nothing in the page reads."""
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None
        elif isinstance(node, ast.arg):
            node.annotation = None
    return tree


def bytecode(source: bytes, name: str) -> bytes:
    # Pyodide reads its own docstrings and signatures.
    if name.startswith(("pyodide/", "_pyodide/")):
        code = compile(source, name, "exec", optimize=0)
    else:
        code = compile(without_signatures(ast.parse(source)), name, "exec", optimize=2)
    return MAGIC_NUMBER + UNCHECKED_HASH + marshal.dumps(code)


def write_archive(name: str, files: dict[str, bytes]) -> None:
    """The same files always give the same bytes, so that an update downloads only what changed."""
    with zipfile.ZipFile(OUTPUT / name, "w") as archive:
        for path in sorted(files):
            is_source = path.endswith(".py")
            content = bytecode(files[path], path) if is_source else files[path]
            archive.writestr(zipfile.ZipInfo(path + "c" * is_source), content, zipfile.ZIP_DEFLATED, 9)


def imported_by(source: bytes) -> set[str]:
    names: set[str] = set()
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            names.update(alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            names.add(node.module)
    return {name for name in names if name.partition(".")[0] in sys.stdlib_module_names | {"pyodide"}}


def needed_modules(sources: list[bytes]) -> set[str]:
    """What a fresh interpreter ends up with after importing all that the sources name."""
    wanted = {*INDIRECT}.union(*map(imported_by, sources))
    for name in set(sys.modules) - STARTED_WITH:
        del sys.modules[name]
    for name in sorted(wanted):
        import_module(name)
    return set(sys.modules)


def main() -> None:
    ours = {
        str(path.relative_to(SOURCES)): path.read_bytes() for path in SOURCES.rglob("*") if path.is_file()
    }
    pyscript = {
        f"pyscript/{name}": text.encode()
        for name, text in json.loads(Path("/pyscript.json").read_text()).items()
    }
    with zipfile.ZipFile(STOCK) as archive:
        stock = {name: archive.read(name) for name in archive.namelist() if name.endswith(".py")}
    sources = [source for name, source in (ours | pyscript).items() if name.endswith(".py")]
    needed = needed_modules([*sources, b"import pathlib"])
    library = {
        path: source
        for path, source in stock.items()
        if path.removesuffix(".py").removesuffix("/__init__").replace("/", ".") in needed
    }
    write_archive("library.zip", library | pyscript)
    write_archive("app.zip", ours)


main()
