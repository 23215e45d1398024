"""Reads a board or replay in whatever format it is, and writes one in the format asked for."""

import re
from typing import NamedTuple

from ..messages import InputError, msg
from ..rules.board import Board
from ..rules.record import Record
from ..rules.text import decode_text, printable
from ..stats.figures import GameFigures, game_figures
from . import avf, evf, mbf, rawvf, rmv
from .buttons import Played, play
from .clicks import recording_of
from .limits import MAX_EVENTS, MAX_FILE_BYTES, check_file_size
from .recording import USUAL_SIDE, Kind, Recording

__all__ = ["MAX_FILE_BYTES", "WRITTEN_SUFFIXES", "Imported", "convert", "read", "write"]

TEXT = "text"

_BY_SUFFIX = {
    ".avf": avf.NAME,
    ".rmv": rmv.NAME,
    ".evf": evf.NAME,
    ".rawvf": rawvf.NAME,
    ".mbf": mbf.NAME,
    ".abf": mbf.NAME,
}
WRITTEN_SUFFIXES = (".evf", ".rawvf", ".mbf", ".txt")

_REPLAY_READERS = {avf.NAME: avf.read, rmv.NAME: rmv.read, evf.NAME: evf.read, rawvf.NAME: rawvf.read}
_FOREIGN_SIGNATURES = {
    b"\x11\x4d": "MVF",
    b"\x89PNG": "PNG",
    b"\xff\xd8\xff": "JPEG",
    b"GIF8": "GIF",
    b"%PDF": "PDF",
    b"PK\3\4": "ZIP",
    b"\x1f\x8b": "gzip",
    b"{\\rtf": "RTF",
}


class Imported(NamedTuple):
    format: str  # AVF, RMV, EVF, RAWVF, MBF or text
    record: Record  # its board is always set, and starts at the first opening if that was safe
    figures: GameFigures
    player: str

    @property
    def is_replay(self) -> bool:
        return self.format in _REPLAY_READERS


def read(data: bytes, name: str = "") -> Imported:
    """The content decides the format. The file's `name` only helps to say what is wrong with it."""
    format_name, content = _parse(data, name)
    if isinstance(content, Board):
        record = Record(content.size, content)
        return Imported(format_name, record, game_figures(record), "")
    played = play(content)
    return Imported(format_name, played.record, played.figures, content.player)


def write(record: Record, suffix: str) -> bytes:
    suffix = _written_suffix(suffix)
    if record.board is None:
        raise InputError(msg("There is nothing to export before the first square is opened."))
    if suffix in (".mbf", ".txt"):
        return mbf.write(record.board) if suffix == ".mbf" else f"{record.board}\n".encode()
    recording = recording_of(record.board, record.moves, question_marks=suffix == ".rawvf")
    return _write_replay(recording, play(recording), suffix)


def convert(data: bytes, suffix: str, name: str = "") -> bytes:
    """As `read` then `write`, but a replay also keeps its player, its mode and the pointer's path."""
    suffix = _written_suffix(suffix)
    _, source = _parse(data, name)
    if isinstance(source, Board) or suffix in (".mbf", ".txt"):
        board = source if isinstance(source, Board) else source.board
        return write(Record(board.size, board), suffix)

    played = play(source)
    has_marks = suffix == ".rawvf"
    unwritable = () if has_marks else (Kind.SHIFT_LEFT_DOWN, Kind.MARKS_SWITCHED)
    source = source._replace(events=played.events)
    plain = source._replace(
        events=[event for event in played.events if event.kind not in unwritable],
        question_marks=source.question_marks and has_marks,
        left_click_chords=False,
    )
    again = play(plain)
    if (again.record, again.figures) == (played.record, played.figures):
        written = _write_replay(plain, again, suffix)
        if _is_within_limits(plain, written):
            return written

    # The same buttons would play another game in this format, or there is too much of the path.
    path = source.scaled(USUAL_SIDE).events
    for points in (path, path[-1:]):
        rebuilt = recording_of(source.board, played.record.moves, question_marks=has_marks, path=points)
        rebuilt = rebuilt._replace(mode=source.mode, player=source.player)
        written = _write_replay(rebuilt, play(rebuilt), suffix)
        if _is_within_limits(rebuilt, written):
            break
    return written


def _is_within_limits(recording: Recording, written: bytes) -> bool:
    # Half the limit leaves room for EVF's records of waiting.
    return len(recording.events) <= MAX_EVENTS // 2 and len(written) <= MAX_FILE_BYTES


def _write_replay(recording: Recording, played: Played, suffix: str) -> bytes:
    recording = recording._replace(events=played.events)
    if suffix == ".evf":
        return evf.write(recording, played.figures)
    return rawvf.write(recording, played.figures, played.lost)


def _written_suffix(suffix: str) -> str:
    if suffix.lower() not in WRITTEN_SUFFIXES:
        raise InputError(
            msg(
                "Files ending in “{suffix}” cannot be written. Use one of {suffixes}.",
                suffix=printable(suffix, 20),
                suffixes=", ".join(WRITTEN_SUFFIXES),
            )
        )
    return suffix.lower()


def _parse(data: bytes, name: str) -> tuple[str, Board | Recording]:
    check_file_size(len(data))
    if not data:
        raise InputError(msg("This file is empty."))
    format_name = _detect(data, name[name.rfind(".") :].lower() if "." in name else "")
    if format_name in _REPLAY_READERS:
        return format_name, _REPLAY_READERS[format_name](data)
    return format_name, mbf.read(data) if format_name == mbf.NAME else Board.parse(decode_text(data))


def _detect(data: bytes, suffix: str) -> str:
    # From the surest test to the weakest.
    for module in (rmv, mbf, avf, rawvf):
        if module.recognises(data):
            return str(module.NAME)
    foreign = next((name for start, name in _FOREIGN_SIGNATURES.items() if data.startswith(start)), None)
    if not foreign and not re.search(r"[\0-\x08\x0e-\x19]", decode_text(data[:4096])):
        return rawvf.NAME if suffix == ".rawvf" and b":" in data else TEXT
    if suffix in (".mvf", ".evfs"):
        foreign = suffix[1:].upper()
    if not foreign:
        # A damaged file of another kind can pass for an unknown version of EVF.
        if evf.recognises(data) and (data[0] in (3, 4) or suffix not in _BY_SUFFIX):
            return evf.NAME
        if suffix in _BY_SUFFIX:
            return _BY_SUFFIX[suffix]
    formats = "AVF, RMV, EVF, RAWVF, MBF"
    if foreign:
        raise InputError(
            msg("{format} files are not supported. Use {formats} or text.", format=foreign, formats=formats)
        )
    raise InputError(msg("This file is not a board or replay in {formats} or text.", formats=formats))
