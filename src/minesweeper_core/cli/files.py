"""Reads the file that a command was given."""

import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

from ..formats.incoming import picture_format, read_file
from ..formats.limits import MAX_FILE_BYTES, check_file_size
from ..formats.reading import Reading, Want
from ..messages import InputError, untranslated_error
from ..solver.without_total import is_possible

if TYPE_CHECKING:
    from ..screenshot.reading import BoardReading

_MOST_PIPED_BYTES = 330_000_000  # the largest picture, uncompressed at 8 bytes a pixel
# A link without its scheme, or one of Tatham's game IDs.
_CODE = r"(^|[?&#])(m|board|position|analysis)=|^[0-9]+x[0-9]+\w*[:#]"


@contextmanager
def open_input(path: str) -> Iterator[BinaryIO]:
    """The file, or standard input for `-`. A link is its own content: nothing is ever fetched."""
    if re.match("https?://", path) or (re.search(_CODE, path) and not os.path.lexists(path)):
        yield BytesIO(path.encode(errors="replace"))
    elif path == "-":
        yield sys.stdin.buffer
    else:
        with Path(path).open("rb") as file:
            yield file


def read_bytes(path: str) -> bytes:
    """The whole file. It stops reading at the limit, so a pipe may be endless."""
    with open_input(path) as file:
        data = file.read(MAX_FILE_BYTES + 1)
    check_file_size(len(data))
    return data


def read_bytes_or_picture(path: str) -> "bytes | BoardReading":
    """A picture's limit is in pixels, so its file may be of any size."""
    with open_input(path) as file:
        data = file.read(MAX_FILE_BYTES + 1)
        if picture_format(data):
            from .pictures import read_screenshot

            return read_screenshot(_rewound(file, data))
    check_file_size(len(data))
    return data


def _rewound(file: BinaryIO, start: bytes) -> BinaryIO:
    if not file.seekable():
        file = BytesIO(start + file.read(_MOST_PIPED_BYTES))
    file.seek(0)
    return file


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
