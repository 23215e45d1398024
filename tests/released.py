"""The releases, for tests, which skip where the checkout lacks them."""

import subprocess

import pytest

from tools import releases
from tools.releases import COMMITS, FIRST, SECOND

__all__ = ["COMMITS", "FIRST", "SECOND", "unpack"]


def unpack(commit, folder, *paths):
    try:
        return releases.unpack(commit, folder, *paths)
    except subprocess.CalledProcessError:
        pytest.skip(f"this checkout does not have commit {commit}")
