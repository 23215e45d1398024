"""The one way in for all files, and the one for all pasted text and links.

Each gives the possible readings, likeliest first. Where there are several, only the person can choose.
"""

import re

from ..messages import InputError, msg
from ..rules.position import Position
from ..rules.text.decoding import decode_text
from . import avf, evf, mbf, mvf, rawvf, rmv
from .limits import check_file_size
from .notations.table import read_notation
from .reading import TEXT, Reading, Request, Want, no_position, only_a_position

_REPLAY_READERS = {module.NAME: module.read for module in (avf, rmv, evf, rawvf, mvf)}
REPLAY_FORMATS = tuple(_REPLAY_READERS)

_BY_SUFFIX = {f".{name.lower()}": name for name in (*REPLAY_FORMATS, mbf.NAME)} | {".abf": mbf.NAME}
_FOREIGN_SIGNATURES = {
    b"%PDF": "PDF",
    b"PK\3\4": "ZIP",
    b"\x1f\x8b": "gzip",
    b"{\\rtf": "RTF",
}
_PICTURE_SIGNATURES = {
    "PNG": rb"\x89PNG",
    "JPEG": rb"\xff\xd8\xff",
    "WebP": rb"RIFF....WEBP",
    "GIF": rb"GIF8[79]a",
    "BMP": rb"BM.{12}[\x0c-\x7c]\0\0\0",
    "AVIF": rb"....ftyp(.{4}){0,6}avi[fs]",
    "HEIC": rb"....ftyp(hei|hev|m[is]f1)",
}


def picture_format(data: bytes) -> str | None:
    """The kind of picture that begins with these bytes, if any does."""
    return next(
        (name for name, start in _PICTURE_SIGNATURES.items() if re.match(start, data, re.DOTALL)), None
    )


def read_file(data: bytes, name: str = "", want: Want = Want.ANY, blank: str | None = None) -> list[Reading]:
    """The content decides the format. The file's `name` only helps to say what is wrong with it."""
    check_file_size(len(data))
    if not data:
        raise InputError(msg("This file is empty."))
    format_name = _detect_format(data, name[name.rfind(".") :].lower() if "." in name else "")
    if format_name == TEXT:
        return _wanted_readings(read_notation(decode_text(data), Request(want, blank)), want)
    content = mbf.read(data) if format_name == mbf.NAME else _REPLAY_READERS[format_name](data)
    return _wanted_readings([Reading(format_name, content)], want)


def read_text(text: str, want: Want = Want.ANY, blank: str | None = None) -> list[Reading]:
    """`blank` names the character of an opened 0, or is "0" to say that no other is."""
    check_file_size(len(text))
    data = text.encode(errors="replace")
    if rawvf.recognises(data):
        return _wanted_readings([Reading(rawvf.NAME, rawvf.read(data))], want)
    return _wanted_readings(read_notation(text, Request(want, blank)), want)


def _wanted_readings(readings: list[Reading], want: Want) -> list[Reading]:
    if want is not Want.ANY:
        readings = [
            each for each in readings if isinstance(each.content, Position) == (want is Want.POSITION)
        ]
    if not readings:
        raise no_position() if want is Want.POSITION else only_a_position()
    return readings


def _detect_format(data: bytes, suffix: str) -> str:
    # From the surest test to the weakest.
    for module in (rmv, mbf, avf, mvf, rawvf):
        if module.recognises(data):
            return str(module.NAME)
    foreign = next((name for start, name in _FOREIGN_SIGNATURES.items() if data.startswith(start)), None)
    foreign = foreign or picture_format(data)
    if not foreign and not re.search(r"[\0-\x08\x0e-\x19]", decode_text(data[:4096])):
        return rawvf.NAME if suffix == ".rawvf" and b":" in data else TEXT
    if suffix == ".evfs":
        foreign = "EVFS"
    if not foreign:
        # A damaged file of another kind can pass for an unknown version of EVF.
        if evf.recognises(data) and (data[0] <= evf.NEWEST or suffix not in _BY_SUFFIX):
            return evf.NAME
        if suffix in _BY_SUFFIX:
            return _BY_SUFFIX[suffix]
    formats = ", ".join((*REPLAY_FORMATS, mbf.NAME))
    if foreign:
        raise InputError(
            msg("{format} files are not supported. Use {formats} or text.", format=foreign, formats=formats)
        )
    raise InputError(msg("This file is not a board or replay in {formats} or text.", formats=formats))
