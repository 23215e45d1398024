"""Reads a phone's screenshot in the page: how long it takes, and the longest that input has to wait."""

import zipfile
import zlib
from io import BytesIO

from tools.site.assemble import PACKAGED_SITE

from ..screenshots import PHONE_PICTURES, REAL
from .rig import new_page, rig, settled

_WATCH = """() => {
  window.tasks = [50];  // the browser reports no shorter ones
  new PerformanceObserver((list) => tasks.push(...list.getEntries().map((each) => each.duration)))
    .observe({ type: "longtask" });
  window.began = performance.now();
}"""


def _kilobytes_shipped() -> float:
    app = zipfile.ZipFile(BytesIO(zlib.decompress(next(PACKAGED_SITE.glob("runtime/app*")).read_bytes())))
    reader = b"".join(app.read(name) for name in app.namelist() if "/screenshot/" in name)
    return len(zlib.compress(reader, 9)) / 1000


def main() -> None:
    print(f"The reader, compressed as it is sent: {_kilobytes_shipped():.1f} KB")
    if not REAL.exists():
        print("The real screenshots are not part of this repository, and are absent.")
        return
    with rig() as (browser, server):
        for name in PHONE_PICTURES:
            page = settled(new_page(browser), server.url)
            page.click("#menu")
            with page.expect_file_chooser() as chooser:
                page.click("#open-screenshot")
            page.evaluate(_WATCH)
            chooser.value.set_files(REAL / name)
            page.wait_for_selector("#screenshot-confirm")
            ms, longest = page.evaluate("[performance.now() - began, Math.max(...tasks)]")
            print(f"{name}: read in {ms / 1000:.1f} s, with no task over {longest:.0f} ms")
            page.context.close()
