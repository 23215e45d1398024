"""Makes the two archives of bytecode: ours, and the part of the standard library that it needs.

It runs under Pyodide (see bytecode.js), with our sources at /sources. A module that is left out fails only
when imported, so the browser tests exercise every feature against this cut library.
"""

import sys

STARTED_WITH = set(sys.modules)

import ast
import gc
import json
import marshal
import re
import zipfile
from functools import cache
from importlib import import_module
from importlib.util import MAGIC_NUMBER, resolve_name
from io import BytesIO
from pathlib import Path
from types import ModuleType

SOURCES, OUTPUT = Path("/sources"), Path("/output")
STOCK = next(path for path in sys.path if path.endswith(".zip"))
# Reached by name, or from inside the standard library's functions: no import of ours shows them.
INDIRECT = (
    *("encodings.ascii", "encodings.latin_1", "encodings.cp437", "encodings.cp1252", "encodings.utf_8_sig"),
    *("encodings.utf_16", "encodings.utf_16_be", "encodings.utf_16_le", "encodings.unicode_escape"),
    *("encodings.utf_32", "encodings.utf_32_be", "encodings.utf_32_le", "encodings.gbk", "encodings.gb2312"),
    *("traceback", "struct", "locale", "copy", "warnings", "linecache", "tokenize", "annotationlib"),
    "pathlib",
)
# Python, Pyodide or PyScript imports each of these at every start, for features that a page like ours never
# uses. Each is shipped hollow, unless our own code imports it.
UNUSED = (
    *(
        "ssl",
        "socket",
        "subprocess",
        "bz2",
        "lzma",
        "compression.zstd",
        "tempfile",
        "zipfile",
        "html.entities",
    ),
    *(f"asyncio.{name}" for name in ("base_events", "graph", "protocols", "streams", "subprocess")),
    *(
        f"asyncio.{name}"
        for name in ("taskgroups", "threads", "transports", "selector_events", "base_subprocess")
    ),
)
HOLLOW = b"""
__all__ = ()

def _left_out(*arguments, **named):
    raise ImportError(f"{__name__} is left out of this site's library: see tools/site/inside_pyodide.py")

def __getattr__(name):
    if name.startswith("__"):
        raise AttributeError(name)
    return type(name, (), {"__new__": _left_out})  # a class, since some are subclassed
"""
# Slow to import, and needed only to print a traceback. This stands in until then.
DEFERRED_COLOURS = b"""
def __getattr__(name):
    import _colorize_in_full
    return getattr(_colorize_in_full, name)
"""
# Python imports this before Pyodide's own modules. A start makes little garbage, so the collector is off
# until web/ui/main.py has started the app. zipimport reads each module twice and opens the archive each
# time, which is slow in the browser's file system, so both are cached.
SITE_CUSTOMIZE = b"""
import functools, gc, io, types, zipimport
gc.disable()
zipimport._get_module_code = functools.lru_cache(1)(zipimport._get_module_code)

@functools.cache
def _content(path):
    with open(path, "rb") as archive:
        return archive.read()

zipimport._io = types.SimpleNamespace(open_code=lambda path: io.BytesIO(_content(path)))
"""
UNCHECKED_HASH = (1).to_bytes(4, "little") + bytes(8)


def statements(tree: ast.AST, *, in_functions: bool = True) -> list[ast.AST]:
    """Like `ast.walk`, but it skips expressions, which are most of the nodes."""
    nodes = [tree]
    for node in nodes:
        if in_functions or not isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            for block in "body", "handlers", "cases", "orelse", "finalbody":
                nodes += getattr(node, block, ())
    return nodes


@cache
def parsed(source: bytes) -> ast.Module:
    return ast.parse(source)


def without_signature_types(source: bytes) -> ast.Module:
    """Each annotated function would bring a second function, which nothing in the page calls."""
    tree = ast.parse(source)
    for node in statements(tree):
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None
            for argument in ast.iter_child_nodes(node.args):
                if isinstance(argument, ast.arg):
                    argument.annotation = None
    return tree


def bytecode(source: bytes, name: str) -> bytes:
    module = without_signature_types(source) if name.startswith("minesweeper_core/") else source
    # Pyodide reads its own docstrings.
    code = compile(module, name, "exec", optimize=0 if name.startswith("_pyodide/") else 2)
    return MAGIC_NUMBER + UNCHECKED_HASH + marshal.dumps(code)


def archive_of(files: dict[str, bytes]) -> bytes:
    """The same files always give the same bytes, so that an update downloads only what changed."""
    output = BytesIO()
    with zipfile.ZipFile(output, "w") as archive:
        for path in sorted(files):
            is_source = path.endswith(".py")
            content = bytecode(files[path], path) if is_source else files[path]
            archive.writestr(zipfile.ZipInfo(path + "c" * is_source), content, zipfile.ZIP_DEFLATED, 9)
    return output.getvalue()


def imported_by(source: bytes, package: str = "", *, at_once: bool = False) -> set[str]:
    """With `at_once`, imports inside functions are left out. Not every name is a module's."""
    names: set[str] = set()
    for node in statements(parsed(source), in_functions=not at_once):
        if isinstance(node, ast.Import):
            names.update(alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and (package or not node.level):
            module = resolve_name("." * node.level + (node.module or ""), package)
            names.update([module, *(f"{module}.{alias.name}" for alias in node.names)])
    return names


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def reached(roots: set[str], files: dict[str, bytes]) -> set[str]:
    """The modules among `files` that importing the roots can import."""
    paths = {module_name(path): path for path in files}
    found = list(roots & paths.keys())
    for name in found:
        package = paths[name].rpartition("/")[0].replace("/", ".")
        imports = imported_by(files[paths[name]], package, at_once=True) | {package}
        found += (imports & paths.keys()) - set(found)
    return set(found)


def cut_library(full: dict[str, bytes], asked_for: set[str]) -> dict[str, bytes]:
    """All that a start and `asked_for` load, less what only the unused modules need and what is built in."""
    paths = {module_name(path): path for path in full}
    wanted = {*INDIRECT} | (asked_for & paths.keys())
    for name in set(sys.modules) - STARTED_WITH:
        del sys.modules[name]
    for name in sorted(wanted):
        if not name.startswith("pyscript"):
            import_module(name)
    loaded = {name for name, module in sys.modules.items() if name in paths and not is_built_in(module)}
    loaded |= {name for name in paths if name.startswith("pyscript")}

    unused = {*UNUSED} - wanted
    whole = {paths[name]: full[paths[name]] for name in loaded}
    hollowed = whole | {paths[name]: HOLLOW for name in unused & loaded}
    roots = wanted | {name for name in loaded if name.startswith(("pyodide", "_pyodide", "pyscript"))}
    dropped = reached(unused, whole) - reached(roots, hollowed)
    # PyScript brings its own Python. It is here only for what it imports.
    dropped |= {name for name in loaded if name.startswith("pyscript")}
    library = {path: source for path, source in hollowed.items() if module_name(path) not in dropped}
    return library | {
        "_colorize.py": DEFERRED_COLOURS,
        "_colorize_in_full.py": full["_colorize.py"],
        "sitecustomize.py": SITE_CUSTOMIZE,
    }


def is_built_in(module: ModuleType) -> bool:
    return module.__spec__ is not None and module.__spec__.origin == "frozen"


def main() -> None:
    gc.disable()  # the trees are kept, so collecting would only walk them again and again
    ours = {
        str(path.relative_to(SOURCES)): path.read_bytes() for path in SOURCES.rglob("*") if path.is_file()
    }
    pyscript = {
        f"pyscript/{name}": text.encode()
        for name, text in json.loads(Path("/pyscript.json").read_text()).items()
    }
    with zipfile.ZipFile(STOCK) as archive:
        stock = {name: archive.read(name) for name in archive.namelist() if name.endswith(".py")}
    asked_for = set().union(*(imported_by(source) for name, source in ours.items() if name.endswith(".py")))
    if any(re.search(rb"\bunescape\b", source) for source in ours.values()):
        asked_for.add("html.entities")
    (OUTPUT / "library.zip").write_bytes(archive_of(cut_library(stock | pyscript, asked_for)))
    (OUTPUT / "app.zip").write_bytes(archive_of(ours))


main()
