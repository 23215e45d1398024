"""Adds the starter to the site. Without the folder web/starter, the site is built without one."""

from importlib import import_module
from pathlib import Path

from .node import PROJECT

FILES = {"starter": "starter/starter.js", "micropython": "starter/micropython.bin"}


def write_starter(site: Path) -> list[dict[str, object]]:
    """Returns what is left to bundle."""
    if not (PROJECT / "web" / "starter" / "build.py").exists():
        return []
    (site / "starter").mkdir()
    return [import_module("web.starter.build").build(site / FILES["starter"], site / FILES["micropython"])]
