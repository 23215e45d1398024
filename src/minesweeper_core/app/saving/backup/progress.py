"""A backup as text to copy and paste: a header, then the backup compressed by zlib and written in base 64."""

import re
import zlib
from binascii import a2b_base64, b2a_base64

from ....formats.limits import MAX_FILE_BYTES, MAX_FILE_MEGABYTES
from ....messages import InputError, msg

VERSION = 1
LONGEST_MESSAGE = 60_000  # characters that chat apps take
_HEADER = r"(?i)minesweeper-progress-([0-9]{1,9}):"


def pack(backup: bytes) -> str:
    return f"minesweeper-progress-{VERSION}:{b2a_base64(zlib.compress(backup, 9), newline=False).decode()}"


def looks_like_progress(text: str) -> bool:
    return bool(re.search(_HEADER, text))


def unpack(text: str) -> bytes:
    """The backup in a text. Words around it, and line breaks and quoting marks within it, do no harm."""
    _, version, body = re.split(_HEADER, text, maxsplit=1)
    if int(version) > VERSION:
        raise InputError(msg("This backup comes from a newer version of the game. Nothing was changed."))
    digits, unpacker = re.sub("[^0-9A-Za-z+/]", "", body), zlib.decompressobj()
    try:
        backup = unpacker.decompress(a2b_base64(digits + "A" * (-len(digits) % 4)), MAX_FILE_BYTES + 1)
    except zlib.error:
        backup = b""
    if len(backup) > MAX_FILE_BYTES:
        raise InputError(
            msg(
                "This text unpacks to more than the limit of {most} MB. Nothing was changed.",
                most=MAX_FILE_MEGABYTES,
            )
        )
    if not unpacker.eof:
        raise InputError(msg("This text is damaged or cut short. Copy all of it again. Nothing was changed."))
    return backup
