"""Runs Node and npm, which fetch the runtime and make its bytecode. Run it to install the linters too."""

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


def install_packages(*, with_linters: bool = False) -> None:
    """Install what package-lock.json pins, unless that is there already. A build needs no linters."""
    version = _run("node", "--version").strip()
    if int(version.lstrip("v").partition(".")[0]) < OLDEST_NODE:
        raise BuildError(f"Building the site needs Node.js {OLDEST_NODE} or newer, and this is {version}.")
    stamp = MODULES / ".lock-hash"
    wanted = hashlib.sha256((PROJECT / "package-lock.json").read_bytes()).hexdigest()
    installed = stamp.read_text().split() if stamp.exists() else []
    if wanted not in installed or (with_linters and "dev" not in installed):
        kind = "--include=dev" if with_linters else "--omit=dev"
        _run("npm", "ci", kind, "--ignore-scripts", "--no-audit", "--no-fund")
        stamp.write_text(wanted + " dev" * with_linters)


def run_script(name: str, request: object) -> str:
    """Run a script from this folder, with the request as JSON on its standard input."""
    return _run("node", str(Path(__file__).with_name(name)), given=json.dumps(request))


if __name__ == "__main__":
    try:
        install_packages(with_linters=True)
    except BuildError as error:
        sys.exit(str(error))
