"""The weight of the first paint, and a repeat start beside stock PyScript's."""

import gzip
import shutil
import statistics
import tempfile
from pathlib import Path

from tools.server import Server
from tools.site.assemble import PACKAGED_SITE
from tools.site.node import MODULES

from .rig import new_page, rig, settled, start_ms

ROUNDS = 21
FIRST_PAINT = ("index.html", "styles.css", "boot.js")
STOCK_PAGE = """<!doctype html><script type="module" src="pyscript/core.js"></script>
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
from pyscript import document
document.documentElement.setAttribute("data-ready", "")
</script>"""


def gzipped(path: str) -> int:
    return len(gzip.compress((PACKAGED_SITE / (path.lstrip("/") or "index.html")).read_bytes(), 6))


def stock_server(folder: Path) -> Server:
    shutil.copytree(MODULES / "pyodide", folder / "pyodide")
    shutil.copytree(MODULES / "@pyscript" / "core" / "dist", folder / "pyscript")
    (folder / "index.html").write_text(STOCK_PAGE)
    server = Server(folder)
    # As from a CDN: a repeat start asks the server for nothing.
    server.headers["Cache-Control"] = "max-age=86400"
    return server


def main() -> None:
    with rig() as (browser, server), tempfile.TemporaryDirectory() as folder:
        stock = stock_server(Path(folder))
        ours, theirs = settled(new_page(browser), server.url), new_page(browser)
        print(f"First paint: {sum(map(gzipped, FIRST_PAINT)) / 1000:.1f} KB gzipped")
        start_ms(theirs, stock.url)
        pairs = [(start_ms(ours, server.url), start_ms(theirs, stock.url)) for _ in range(ROUNDS)]
        stock.stop()
    our_ms, stock_ms = (statistics.median(times) for times in zip(*pairs, strict=True))
    ratio = our_ms / stock_ms
    print(f"Repeat start: {our_ms:.0f} ms, stock {stock_ms:.0f} ms, ratio {ratio:.2f}")
