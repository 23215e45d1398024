"""The releases, taken from the repository's history, to be run beside today's code."""

import io
import subprocess
import tarfile
from pathlib import Path

import pytest

FIRST, SECOND = COMMITS = "c907894", "698d2e2"


def unpack(commit, folder, *paths):
    archive = subprocess.run(
        ["git", "archive", commit, *paths], cwd=Path(__file__).parent.parent, capture_output=True, check=False
    )
    if archive.returncode:
        pytest.skip(f"this checkout does not have commit {commit}")
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        for member in filter(tarfile.TarInfo.isfile, files):
            (folder / member.name).parent.mkdir(parents=True, exist_ok=True)
            (folder / member.name).write_bytes(files.extractfile(member).read())
    return folder
