"""The package as a user installs it: from a git URL, outside the checkout, and then run without Node."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.browser.tab import EXAMPLE, link_to
from tools.site import node
from tools.site.assemble import PACKAGED_SITE


def run(*words, **options):
    done = subprocess.run(words, capture_output=True, text=True, check=False, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def repository_of_the_working_tree(folder):
    for name in run(
        "git", "ls-files", "--cached", "--others", "--exclude-standard", cwd=node.PROJECT
    ).splitlines():
        if (node.PROJECT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(node.PROJECT / name, folder / name)
    for words in "init -q", "add .", "-c user.name=t -c user.email=t@example.org commit -qm all":
        run("git", *words.split(), cwd=folder)
    return f"git+{folder.as_uri()}"


def contents(site):
    return {path.relative_to(site): path.read_bytes() for path in site.rglob("*") if path.is_file()}


def test_an_installed_package_builds_and_plays(new_tab, tmp_path):
    source, target = repository_of_the_working_tree(tmp_path / "repository"), tmp_path / "installed"
    run(
        sys.executable,
        "-m",
        "pip",
        "install",
        "--no-deps",
        "--no-build-isolation",
        "--target",
        target,
        source,
    )
    bare = {"env": os.environ | {"PATH": "", "PYTHONPATH": str(target)}, "cwd": tmp_path}
    where = run(sys.executable, "-c", "import minesweeper_core as core; print(core.__file__)", **bare)
    assert Path(where.strip()).is_relative_to(target)

    command = target / "bin" / "minesweeper"
    run(command, "build", "site", **bare)
    assert "Mozilla Public License" in (tmp_path / "site/licences/LICENSE-pyodide.txt").read_text()
    assert "Apache License" in (tmp_path / "site/licences/LICENSE-pyscript.txt").read_text()
    # The same source gives the same bytes, so an update downloads only what really changed.
    built, ours = contents(tmp_path / "site"), contents(PACKAGED_SITE)
    assert [name for name in built | ours if built.get(name) != ours.get(name)] == []

    with subprocess.Popen(
        [command, "--port", "0", "--no-open"], stdout=subprocess.PIPE, text=True, **bare
    ) as server:
        try:
            url = re.search(r"http\S+", server.stdout.readline())[0]
            new_tab().open(url + link_to(EXAMPLE)).cached().win(EXAMPLE)
        finally:
            server.terminate()


def test_building_without_node_says_so(monkeypatch):
    monkeypatch.setenv("PATH", "")
    with pytest.raises(node.BuildError, match=r"needs Node\.js 20 or newer with npm"):
        node.install_packages()
