"""Reads the file that a command was given."""

import os
import re
import sys
from pathlib import Path

from ..formats.incoming import read_file
from ..formats.limits import MAX_FILE_BYTES, check_file_size
from ..formats.reading import Reading, Want
from ..messages import InputError, untranslated_error
from ..solver.without_total import is_possible

# A link without its scheme, or one of Tatham's game IDs.
_CODE = r"(^|[?&#])(m|board|position|analysis)=|^[0-9]+x[0-9]+\w*[:#]"


def read_bytes(path: str) -> bytes:
    """The whole file, or standard input for `-`. It stops reading at the limit, so a pipe may be endless.

    A link is its own content: nothing is ever fetched.
    """
    if re.match("https?://", path) or (re.search(_CODE, path) and not os.path.lexists(path)):
        return path.encode(errors="replace")
    if path == "-":
        data = sys.stdin.buffer.read(MAX_FILE_BYTES + 1)
    else:
        with Path(path).open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    check_file_size(len(data))
    return data


def read_layout(path: str) -> Reading:
    """The board or replay in a file. A position is pointed to the command that takes it."""
    data = read_bytes(path)
    try:
        return read_file(data, path, Want.LAYOUT)[0]
    except InputError as error:
        if _is_position(data):
            raise untranslated_error(f"{error} To read it as a position, use `minesweeper solve`.") from None
        raise


def _is_position(data: bytes) -> bool:
    try:
        position = read_file(data, want=Want.POSITION)[0].position
    except InputError:
        return False
    return bool(position.opened) and is_possible(position)
