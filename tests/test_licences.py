import json
import re
import tomllib

from tools.site.licences import PACKAGES, PARTS, notices, write_licences
from tools.site.node import PROJECT


def test_the_wheels_expression_names_every_licence_in_the_site():
    expression = tomllib.loads((PROJECT / "pyproject.toml").read_text())["project"]["license"]
    assert set(expression.split(" AND ")) == {each.licence for each in notices()}


def test_every_listed_part_is_really_in_its_runtime():
    patterns = {"pyodide": "pyodide.asm.*", "pyscript": "dist/core-*.js", "micropython": "*.wasm"}
    held = {
        name: b"".join(path.read_bytes() for path in PACKAGES[name].glob(pattern))
        for name, pattern in patterns.items()
    }
    absent = [
        name for name, part in PARTS.items() if part["trace"].encode() not in held[part.get("within", name)]
    ]
    assert absent == []


def test_a_pyodide_that_links_another_library_needs_its_notice():
    wasm = (PACKAGES["pyodide"] / "pyodide.asm.wasm").read_bytes()
    unlisted = b"_ssl _hashlib _uuid _curses _dbm _gdbm _tkinter readline".split()
    assert [name for name in unlisted if b"PyInit_" + name in wasm] == []


def test_every_package_in_pyscripts_bundle_has_a_notice():
    maps = [json.loads(path.read_text()) for path in PACKAGES["pyscript"].glob("dist/core*.js.map")]
    sources = "\n".join(source for each in maps for source in each["sources"])
    bundled = set(re.findall(r"node_modules/((?:@[^/]+/)?[^/]+)", sources))
    texts = "".join(each.text for each in notices())
    assert len(bundled) > 10 and [name for name in bundled if f"npm package {name}," not in texts] == []


def test_notices_name_real_holders_and_keep_their_terms():
    texts = {each.name: each.text for each in notices()}
    assert not [name for name, text in texts.items() if re.search("<year>|YEAR by|Internet Systems", text)]
    assert re.search(r"Meta Platforms.*\n\nRedistribution and use", texts["zstd"])
    assert re.search(r"Andrea Giammarchi\n\nPermission to use", texts["codedent"])
    assert "Julian R Seward" in texts["bzip2"]


def test_the_site_lists_and_holds_each_notice(tmp_path):
    write_licences(tmp_path)
    index = (tmp_path / "licences" / "README.txt").read_text()
    assert "LICENSE-micropython.txt: MIT" in index and "LICENSE-idiomorph.txt: 0BSD" in index
    assert all((tmp_path / "licences" / name).is_file() for name in re.findall(r"(\S+\.txt):", index))
