"""Reads the file that a command was given."""

import re
import sys
from pathlib import Path

from ..formats.limits import MAX_FILE_BYTES, check_file_size


def read_bytes(path: str) -> bytes:
    """The whole file, or standard input for `-`. It stops reading at the limit, so a pipe may be endless.

    A link is its own content: nothing is ever fetched.
    """
    if re.match("https?://", path):
        return path.encode(errors="replace")
    if path == "-":
        data = sys.stdin.buffer.read(MAX_FILE_BYTES + 1)
    else:
        with Path(path).open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    check_file_size(len(data))
    return data
