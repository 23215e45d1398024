"""What the built site ships."""

import re

from tools.site.assemble import PACKAGED_SITE


def test_the_shipped_pyodide_keeps_wasm_gc_off_iphones_and_ipads():
    """Without this guard, which Pyodide 314.0.8 lacks, iOS 18.3 hangs or crashes."""
    engine = (PACKAGED_SITE / "runtime" / "pyodide.asm.js").read_text(encoding="utf-8")
    guard = re.search(r"function getPyEMTrampolinePtr\(\)\{(.*?)getWasmTrampolineModule\(", engine)[1]
    assert "iPad|iPhone" in guard and "maxTouchPoints" in guard and "if(isIOS){return 0}" in guard
