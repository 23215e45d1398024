"""`minesweeper build`: copies the complete static site into a folder."""

import argparse
import re
import sys
from html import escape
from pathlib import Path

import segno

from ..messages import InputError, msg
from .bundled import bundled_site
from .options import base_url

# Written last, so that a visitor in mid-copy never gets a page whose files are missing.
_LAST = ("index.html", "service-worker.js")
_PREVIEW_TAG = b'property="og:image" content="'


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder", metavar="DIR", type=Path, help="made if need be; other files in it are left alone"
    )
    parser.add_argument(
        "--force", action="store_true", help="overwrite another site's files of the same names"
    )
    parser.add_argument(
        "--base-url",
        type=base_url,
        metavar="URL",
        help="where the site will be, for a QR code and for the preview picture in chat apps",
    )


def _file_content(site: Path, name: Path, address: str | None) -> bytes:
    content = (site / name).read_bytes()
    if not address or name != Path("index.html"):
        return content
    # A link's own address is left out of the tags, since some apps would send readers there without its
    # fragment.
    folder = re.sub(r"/index\.html?$", "", address.partition("?")[0]).rstrip("/")
    return content.replace(_PREVIEW_TAG, _PREVIEW_TAG + escape(f"{folder}/").encode())


def _holds_our_site(folder: Path) -> bool:
    return (folder / "licences" / "LICENSE-minesweeper.txt").is_file()


def run(arguments: argparse.Namespace) -> None:
    site, folder = bundled_site(), arguments.folder
    if folder.exists() and not folder.is_dir():
        raise InputError(msg("{folder} is a file, not a folder.", folder=folder))
    names = sorted((path.relative_to(site) for path in site.rglob("*") if path.is_file()), key=_write_order)
    contents = {name: _file_content(site, name, arguments.base_url) for name in names}
    different = [
        name
        for name in names
        if not (folder / name).is_file() or (folder / name).read_bytes() != contents[name]
    ]
    taken = [name for name in different if (folder / name).exists() and name.name != ".nojekyll"]
    if taken and not (arguments.force or _holds_our_site(folder)):
        cause = (
            "{path} is not from this game, and would be overwritten. Choose another folder, or add --force."
        )
        raise InputError(msg(cause, path=folder / taken[0]))
    for name in different:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(contents[name])
    print(f"The site is in {folder}: {len(names)} files, {len(different)} written.")
    _print_next_steps(arguments.base_url)


def _print_next_steps(address: str | None) -> None:
    print("Next, upload that folder to any static host that serves HTTPS.")
    if address:
        print(f"Then scan this code with your phone, or open {address} there.")
        # The compact form needs block characters, which output in a Windows code page lacks.
        segno.make_qr(address).terminal(compact=sys.stdout.encoding.lower().startswith("utf"))
    else:
        print("Then open its address on your phone. With --base-url, this command prints a QR code for it.")
    print('In the game\'s menu, choose "Install the app".')


def _write_order(name: Path) -> tuple[bool, bool, Path]:
    """The licences go first, since they mark even a half-written folder as ours."""
    return name.name in _LAST, name.parts[0] != "licences", name
