"""What the built site ships."""

import json
import struct
import zipfile
from html.parser import HTMLParser

from tools.site.assemble import PACKAGED_SITE


def test_the_library_holds_nothing_of_weight_that_the_page_never_uses():
    with zipfile.ZipFile(PACKAGED_SITE / "runtime" / "library.zip") as library:
        sizes = {each.filename: each.compress_size for each in library.infolist()}
    assert all(sizes.get(f"{name}.pyc", 0) < 1000 for name in ("html/entities", "ssl", "socket", "os"))
    assert sum(sizes.values()) < 750_000


def test_the_manifests_screenshots_are_as_it_says():
    screenshots = json.loads((PACKAGED_SITE / "manifest.json").read_text(encoding="utf-8"))["screenshots"]
    assert {each["form_factor"] for each in screenshots} == {"narrow", "wide"}
    for each in screenshots:
        width, height = struct.unpack(">II", (PACKAGED_SITE / each["src"]).read_bytes()[16:24])
        assert each["sizes"] == f"{width}x{height}"


def test_rocket_loader_is_told_to_leave_every_script_alone():
    for page in "index.html", "example.html":
        tags, parser = [], HTMLParser()
        parser.handle_starttag = lambda name, attributes, tags=tags: tags.append((name, dict(attributes)))
        parser.feed((PACKAGED_SITE / page).read_text(encoding="utf-8"))
        scripts = [attributes for name, attributes in tags if name == "script" and "src" in attributes]
        assert scripts
        for script in scripts:
            names = list(script)  # it heeds the attribute only before `src`
            assert script["data-cfasync"] == "false" and names.index("data-cfasync") < names.index("src")
