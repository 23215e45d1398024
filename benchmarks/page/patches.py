"""What each patch of the runtime gains: the site is built without it, and started in turns with the whole."""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from tools.server import Server
from tools.site.assemble import PACKAGED_SITE
from tools.site.node import MODULES, PROJECT

from .rig import new_page, rig, settled, start_ms

ROUNDS = 15
_LIBRARY = "tools/site/inside_pyodide.py"
# The file of each patch, and the edit that takes it out.
PATCHES = {
    "hollow modules": (_LIBRARY, "{*UNUSED} - wanted", "set()"),
    "deferred _colorize": (_LIBRARY, ": DEFERRED_COLOURS", ': full["_colorize.py"]'),
    "sitecustomize": (_LIBRARY, ": SITE_CUSTOMIZE", ': b""'),
}


def _site_without(folder: Path, file: str, old: str, new: str) -> Path:
    shutil.copytree(PROJECT, folder, ignore=shutil.ignore_patterns(".*", "node_modules", "build"))
    (folder / "node_modules").symlink_to(MODULES)
    source = (folder / file).read_text(encoding="utf-8")
    assert old in source, old
    (folder / file).write_text(source.replace(old, new), encoding="utf-8")
    environment = {**os.environ, "PYTHONPATH": str(folder / "src")}
    subprocess.run([sys.executable, "-m", "tools.site"], cwd=folder, env=environment, check=True)
    return folder / PACKAGED_SITE.relative_to(PROJECT)


def _kilobytes(site: Path) -> float:
    return sum(path.stat().st_size for path in site.glob("runtime/*")) / 1000


def main() -> None:
    with rig() as (browser, server), tempfile.TemporaryDirectory() as folder:
        whole = settled(new_page(browser), server.url)
        for name, patch in PATCHES.items():
            site = _site_without(Path(folder, name), *patch)
            other = Server(site)
            page = settled(new_page(browser), other.url)
            ratios = [start_ms(page, other.url) / start_ms(whole, server.url) for _ in range(ROUNDS)]
            page.context.close()
            other.stop()
            more = round(_kilobytes(site) - _kilobytes(PACKAGED_SITE))
            print(f"Without {name}: a repeat start takes {statistics.median(ratios):.2f} times, {more:+} KB")
