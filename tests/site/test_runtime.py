"""What the built site ships."""

import json
import re
import struct
import zipfile

from tools.site.assemble import PACKAGED_SITE


def test_the_shipped_pyodide_keeps_wasm_gc_off_iphones_and_ipads():
    """Without this guard, which Pyodide 314.0.8 lacks, iOS 18.3 hangs or crashes."""
    engine = (PACKAGED_SITE / "runtime" / "pyodide.asm.js").read_text(encoding="utf-8")
    guard = re.search(r"function getPyEMTrampolinePtr\(\)\{(.*?)getWasmTrampolineModule\(", engine)[1]
    assert "iPad|iPhone" in guard and "maxTouchPoints" in guard and "if(isIOS){return 0}" in guard


def test_the_library_holds_nothing_of_weight_that_the_page_never_uses():
    with zipfile.ZipFile(PACKAGED_SITE / "runtime" / "library.zip") as library:
        sizes = {each.filename: each.compress_size for each in library.infolist()}
    assert all(sizes.get(f"{name}.pyc", 0) < 1000 for name in ("html/entities", "ssl", "socket", "os"))
    assert sum(sizes.values()) < 750_000


def test_the_manifests_screenshots_are_as_it_says_and_are_not_cached():
    screenshots = json.loads((PACKAGED_SITE / "manifest.json").read_text(encoding="utf-8"))["screenshots"]
    assert {each["form_factor"] for each in screenshots} == {"narrow", "wide"}
    for each in screenshots:
        width, height = struct.unpack(">II", (PACKAGED_SITE / each["src"]).read_bytes()[16:24])
        assert each["sizes"] == f"{width}x{height}"
    assert "screenshots/" not in (PACKAGED_SITE / "service-worker.js").read_text(encoding="utf-8")


def test_rocket_loader_is_told_to_leave_every_script_alone():
    for page in "index.html", "example.html":
        scripts = re.findall("<script[^>]* src=[^>]*>", (PACKAGED_SITE / page).read_text(encoding="utf-8"))
        assert scripts and all(re.search('data-cfasync="false".* src=', script) for script in scripts)
