"""Finds Firefox, WebKit, their drivers and Orca. `python -m tools.engines` installs what it can."""

import shutil
import subprocess
import sys
from pathlib import Path

from .debian import install_as_root
from .orca import PACKAGES as ORCA_PACKAGES

_CONDA = Path(sys.prefix) / "conda"
_DEBIAN_PACKAGES = {"firefox": "firefox-esr", "WebKitWebDriver": "webkit2gtk-driver", "Xvfb": "xvfb"}
_OTHER_NAMES = {"firefox": "firefox-esr"}


def find(program: str) -> str | None:
    found = shutil.which(_OTHER_NAMES.get(program, program)) or shutil.which(program)
    return found or shutil.which(program, path=_CONDA / "bin")


def main() -> None:
    if packages := [package for program, package in _DEBIAN_PACKAGES.items() if not find(program)]:
        install_as_root(*packages)
    if not find("orca"):
        install_as_root(*ORCA_PACKAGES.split())
    # Debian has no geckodriver.
    if not find("geckodriver") and shutil.which("micromamba"):
        command = ["micromamba", "create", "-qy", "-p", str(_CONDA), "-c", "conda-forge", "geckodriver"]
        subprocess.run(command, check=False)
    if missing := [program for program in (*_DEBIAN_PACKAGES, "geckodriver", "orca") if not find(program)]:
        sys.exit(
            f"Not on PATH: {', '.join(missing)}. Install Debian's {', '.join(_DEBIAN_PACKAGES.values())}, "
            "orca, "
            "and geckodriver from conda-forge or Mozilla."
        )


if __name__ == "__main__":
    main()
