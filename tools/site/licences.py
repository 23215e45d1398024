"""The notices of all that the site holds.

A package's own licence file is copied where it has one. Compiled runtimes bring none, so licences.toml
lists what is inside them, and the texts come from the SPDX list.
"""

import json
import re
import tomllib
from pathlib import Path
from typing import Any, NamedTuple

from .node import MODULES, PROJECT

PACKAGES = {
    "pyodide": MODULES / "pyodide",
    "pyscript": MODULES / "@pyscript" / "core",
    "micropython": MODULES / "@micropython" / "micropython-webassembly-pyscript",
}
PARTS = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))

# The SPDX texts of these open with a specimen copyright line, which must not pass for the real one.
_SPECIMEN_HEADS = ("0BSD", "BSD-2-Clause", "BSD-3-Clause", "ISC", "MIT")
# The SPDX package has licences only. Leaving this one unused still meets the terms of Apache-2.0.
_EXCEPTION = "With the exception at https://spdx.org/licenses/{}.html\n\n"


class Notice(NamedTuple):
    name: str
    licence: str  # in SPDX's notation
    text: str


def _json(path: Path) -> Any:
    return json.loads(path.read_text(encoding="utf-8"))


def _terms(licence: str, holders: list[str]) -> str:
    name, _, exception = licence.partition(" WITH ")
    text: str = _json(MODULES / "spdx-license-list" / "licenses" / f"{name}.json")["licenseText"]
    if name in _SPECIMEN_HEADS:
        text = re.sub(
            r"\A.*?^(?=Permission|Redistribution)", "", text, count=1, flags=re.DOTALL | re.MULTILINE
        )
    head = "\n".join(holders) + "\n\n" if holders else ""
    return head + (_EXCEPTION.format(exception) if exception else "") + text


def _listed(name: str, part: dict[str, Any]) -> Notice:
    lines = [f"{part.get('what', name)}."]
    if runtime := part.get("within"):
        lines.append(f"It is within {runtime}.")
    else:
        lines.append(f"Version {_json(PACKAGES[name] / 'package.json')['version']}.")
    terms = _terms(part["licence"], part.get("copyright", []))
    return Notice(name, part["licence"], f"{' '.join(lines)}\nSource: {part['source']}\n\n{terms}")


def _packaged(name: str, package: Path, remark: str) -> Notice:
    facts = _json(package / "package.json")
    licence = facts["license"].replace("APACHE", "Apache")
    own = min(package.glob("LICEN[CS]E*"), default=None)
    terms = own.read_text(encoding="utf-8") if own else _terms(licence, [f"Copyright (c) {facts['author']}"])
    return Notice(name, licence, f"The npm package {facts['name']}, {remark}.\n\n{terms}")


def _dependencies(package: Path) -> dict[str, Path]:
    """All that a package depends on, however indirectly, by name."""
    found: dict[str, Path] = {}
    waiting = [package]
    while waiting:
        current = waiting.pop()
        for name in _json(current / "package.json").get("dependencies", ()):
            if name not in found:
                nested = current / "node_modules" / name
                found[name] = nested if nested.is_dir() else MODULES / name
                waiting.append(found[name])
    return found


def notices() -> list[Notice]:
    pyscript = PACKAGES["pyscript"]
    version = _json(pyscript / "package.json")["version"]
    found = [
        Notice("minesweeper", "MIT", (PROJECT / "LICENSE").read_text(encoding="utf-8")),
        _packaged("pyscript", pyscript, f"version {version}, bundled without its plug-ins"),
        _packaged("idiomorph", MODULES / "idiomorph", "which patches the page"),
        _packaged("nunito", MODULES / "@fontsource" / "nunito", "whose font is cut to its digits"),
    ]
    for name, package in _dependencies(pyscript).items():
        found.append(_packaged(name.lstrip("@").replace("/", "-"), package, "which PyScript bundles"))
    return sorted([*found, *(_listed(name, part) for name, part in PARTS.items())])


def write_licences(site: Path) -> None:
    found = notices()
    files = {f"LICENSE-{notice.name}.txt": notice.text for notice in found}
    index = "".join(f"{name}: {notice.licence}\n" for name, notice in zip(files, found, strict=True))
    files["README.txt"] = f"This site is made of these works, each under the licence named.\n\n{index}"
    (site / "licences").mkdir()
    for name, text in files.items():
        (site / "licences" / name).write_bytes(text.encode())
