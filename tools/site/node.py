"""Runs Node and npm, which fetch the runtime and make its bytecode."""

import hashlib
import json
import shutil
import subprocess
import sys
from pathlib import Path

PROJECT = Path(__file__).parents[2]
MODULES = PROJECT / "node_modules"
OLDEST_NODE = 20


class BuildError(RuntimeError):
    pass


def _program(name: str) -> str:
    # Python 3.12.0 would find Node's shell script `npm`, which Windows cannot run.
    path = shutil.which("npm.cmd" if (name, sys.platform) == ("npm", "win32") else name)
    if path is None:
        raise BuildError(
            f"Building the site needs Node.js {OLDEST_NODE} or newer with npm, and `{name}` is not on PATH. "
            "Install Node.js and try again, or install a wheel that is already built."
        )
    return path


def _run(name: str, *arguments: str, given: str = "") -> str:
    done = subprocess.run(
        [_program(name), *arguments],
        cwd=PROJECT,
        input=given,
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    if done.returncode:
        raise BuildError(f"`{name} {' '.join(arguments)}` failed:\n{done.stderr[-3000:]}")
    return done.stdout


def install_packages() -> None:
    """Install what package-lock.json pins, unless that is there already."""
    version = _run("node", "--version").strip()
    if int(version.lstrip("v").partition(".")[0]) < OLDEST_NODE:
        raise BuildError(f"Building the site needs Node.js {OLDEST_NODE} or newer, and this is {version}.")
    stamp = MODULES / ".lock-hash"
    wanted = hashlib.sha256((PROJECT / "package-lock.json").read_bytes()).hexdigest()
    if not stamp.exists() or stamp.read_text() != wanted:
        _run("npm", "ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund")
        stamp.write_text(wanted)


def run_script(name: str, request: object) -> str:
    """Run a script from this folder, with the request as JSON on its standard input."""
    return _run("node", str(Path(__file__).with_name(name)), given=json.dumps(request))
