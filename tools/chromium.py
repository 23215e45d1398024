"""Finds a Chromium for the tests and benchmarks. `python -m tools.chromium` installs one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from playwright.sync_api import Playwright, sync_playwright

from .debian import install_as_root

_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
_SHELL = "chromium-headless-shell"
# Keeps the browser's own background traffic off the network.
_QUIET = ["--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"]


def find(playwright: Playwright) -> str | None:
    found = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, _NAMES)), None)
    downloaded = playwright.chromium.executable_path
    return found or (downloaded if Path(downloaded).exists() else None)


def launch_options(playwright: Playwright, *flags: str) -> dict[str, Any]:
    return {"executable_path": find(playwright), "args": [*_QUIET, *flags]}


def lean_launch_options(playwright: Playwright, *flags: str) -> dict[str, Any]:
    """Prefers Chromium's headless shell, which opens a window sooner but has no profile or settings."""
    options = launch_options(playwright, *flags)
    shell = None if os.environ.get("CHROMIUM") else shutil.which(_SHELL)
    return options | {"executable_path": shell} if shell else options


def _install() -> None:
    install_as_root("chromium", _SHELL, "fonts-dejavu-core")
    if not shutil.which("chromium"):
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium", "--no-shell"], check=False)


def main() -> None:
    with sync_playwright() as playwright:
        if not find(playwright):
            _install()
        if not find(playwright):
            sys.exit("No Chromium was found or could be installed. Put one on PATH, or name it in $CHROMIUM.")


if __name__ == "__main__":
    main()
