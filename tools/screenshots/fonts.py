"""Fonts to draw digits in, from Debian's packages. They are unpacked under build/, and not installed."""

import subprocess
import tempfile
import zlib
from functools import cache
from pathlib import Path

from PIL import ImageFont

from ..site.node import PROJECT

_FOLDER = PROJECT / "build" / "fonts"
_PACKAGES = """adf-gillius adf-universalis adf-verana b612 cabin cantarell clear-sans comfortaa comic-neue
crosextra-caladea crosextra-carlito dejavu-core dosis firacode freefont-ttf go hack inconsolata inter
jetbrains-mono jura karla lato league-spartan liberation linuxlibertine manrope mononoki mplus
open-sans oxygen paratype play quicksand roboto-slab roboto-unhinted sil-andika sora terminus tuffy
urw-base35 vollkorn"""
_NOT_DIGITS = ("d050", "symbol", "z003", "italic", "oblique", "hairline", "thin", "extralight", "-it")


@cache
def families(*, held_out: bool) -> list[list[Path]]:
    """The files of each family. A quarter of the families are kept out of training."""
    if not _FOLDER.exists():
        with tempfile.TemporaryDirectory() as folder:
            subprocess.run(
                ["apt-get", "download", *(f"fonts-{name}" for name in _PACKAGES.split())],
                cwd=folder,
                check=True,
            )
            _FOLDER.mkdir(parents=True)
            for package in Path(folder).iterdir():
                subprocess.run(["dpkg", "-x", package, _FOLDER], check=True)
    found: dict[str, list[Path]] = {}
    for path in sorted(_FOLDER.rglob("*.[ot]tf")):
        if path.is_file() and not any(word in path.name.lower() for word in _NOT_DIGITS):
            found.setdefault(" ".join((ImageFont.truetype(path).getname()[0] or "").split()[:2]), []).append(
                path
            )
    return [
        files for name, files in found.items() if (zlib.crc32(name.split()[0].encode()) % 4 == 0) == held_out
    ]
