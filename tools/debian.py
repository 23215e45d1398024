"""Installs system packages where that needs no questions."""

import os
import shutil
import subprocess
from pathlib import Path


def install_as_root(*packages: str) -> None:
    """Does nothing for another user or system. The caller checks what it got."""
    as_root = hasattr(os, "geteuid") and os.geteuid() == 0
    if as_root and shutil.which("apt-get") and Path("/etc/debian_version").exists():
        quiet = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        subprocess.run(["apt-get", "update", "-qq"], check=False)
        install = ["apt-get", "install", "-y", "-qq", "--no-install-recommends", *packages]
        subprocess.run(install, env=quiet, stdout=subprocess.DEVNULL, check=False)
