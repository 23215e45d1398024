"""The releases, taken from the repository's history, to be run beside today's code."""

import io
import subprocess
import sys
import tarfile
from importlib import import_module
from pathlib import Path
from types import ModuleType

FIRST, SECOND, THIRD = COMMITS = "c907894", "698d2e2", "4ee7baf"
_PROJECT = Path(__file__).parents[1]


def unpack(commit: str, folder: Path, *paths: str) -> Path:
    """Raises CalledProcessError where the checkout lacks the commit."""
    archive = subprocess.check_output(["git", "archive", commit, *paths], cwd=_PROJECT)
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(folder, filter="data")
    return folder


def import_release(commit: str, module: str = "") -> ModuleType:
    """That commit's `minesweeper_core`, or a module of it such as ".solver.play", under another name."""
    name = f"minesweeper_core_{commit}"
    folder = _PROJECT / "build" / "releases"
    if not (folder / name).exists():
        unpack(f"{commit}:src/minesweeper_core", folder / name)
    if str(folder) not in sys.path:
        sys.path.append(str(folder))
    return import_module(name + module)
