"""Reads a board or replay in whatever format it is, and writes one in the format asked for."""

from typing import NamedTuple

from ..messages import InputError, msg
from ..rules.board import Board
from ..rules.record import Record
from ..rules.text.decoding import printable
from ..stats.figures import GameFigures, game_figures
from . import evf, mbf, rawvf
from .buttons import Played, play
from .clicks import recording_of
from .incoming import REPLAY_FORMATS, read_file
from .limits import MAX_EVENTS, MAX_FILE_BYTES
from .reading import Reading, Want
from .recording import USUAL_SIDE, MouseAction, Origin, Recording

WRITTEN_SUFFIXES = (".evf", ".rawvf", ".mbf", ".txt")


class Imported(NamedTuple):
    format: str  # AVF, RMV, EVF, RAWVF, MVF, MBF, text, or the name of a notation
    record: Record  # its board is always set, and starts at the first opening if that was safe
    figures: GameFigures
    player: str

    @property
    def is_replay(self) -> bool:
        return self.format in REPLAY_FORMATS


def read(data: bytes, name: str = "") -> Imported:
    """The content decides the format. The file's `name` only helps to say what is wrong with it."""
    return imported(read_file(data, name, Want.LAYOUT)[0])


def imported(reading: Reading) -> Imported:
    """A reading of a board or replay, played through."""
    format_name, content = reading.format, reading.layout
    if isinstance(content, Board):
        record = Record(content.size, content)
        return Imported(format_name, record, game_figures(record), "")
    played = play(content)
    return Imported(format_name, played.record, played.figures, content.player)


def pointer_path(reading: Reading) -> list[tuple[int, float, float]]:
    """Where a replay's pointer was: the time on the game's clock, and the place counted in squares."""
    content = reading.layout
    if isinstance(content, Board):
        return []
    return [(event.ms, event.x / content.side, event.y / content.side) for event in play(content).events]


def write(
    record: Record, suffix: str, *, started: float | None = None, origin: Origin | None = None
) -> bytes:
    """`started` is in seconds since 1970. A game that came from a file has that recording's `origin`."""
    suffix = _written_suffix(suffix)
    if record.board is None:
        raise InputError(msg("There is nothing to export before the first square is opened."))
    if suffix in (".mbf", ".txt"):
        return mbf.write(record.board) if suffix == ".mbf" else f"{record.board}\n".encode()
    recording = recording_of(record.board, record.moves, question_marks=suffix == ".rawvf")
    return _write_replay(recording._replace(origin=origin), play(recording), suffix, started)


def convert(data: bytes, suffix: str, name: str = "", *, started: float | None = None) -> bytes:
    """As `read` then `write`, but a replay also keeps its player, mode, start time and the pointer's path."""
    return converted(read_file(data, name, Want.LAYOUT)[0], suffix, started=started)


def converted(reading: Reading, suffix: str, *, started: float | None = None) -> bytes:
    """`started` serves where the source does not say when the game was played."""
    suffix = _written_suffix(suffix)
    source = reading.layout
    if isinstance(source, Board) or suffix in (".mbf", ".txt"):
        board = source if isinstance(source, Board) else source.board
        return write(Record(board.size, board), suffix, started=started, origin=Origin())

    played = play(source)
    has_marks = suffix == ".rawvf"
    unwritable = () if has_marks else (MouseAction.SHIFT_LEFT_DOWN, MouseAction.MARKS_SWITCHED)
    source = source._replace(events=played.events)
    plain = source._replace(
        events=[event for event in played.events if event.kind not in unwritable],
        question_marks=source.question_marks and has_marks,
        left_click_chords=False,
    )
    again = play(plain)
    if (again.record, again.figures) == (played.record, played.figures):
        written = _write_replay(plain, again, suffix, started)
        if _is_within_limits(plain, written):
            return written

    # The same buttons would play another game in this format, or there is too much of the path.
    path = source.scaled(USUAL_SIDE).events
    for points in (path, path[-1:]):
        rebuilt = recording_of(source.board, played.record.moves, question_marks=has_marks, path=points)
        rebuilt = rebuilt._replace(mode=source.mode, player=source.player, origin=source.origin)
        written = _write_replay(rebuilt, play(rebuilt), suffix, started)
        if _is_within_limits(rebuilt, written):
            break
    return written


def _is_within_limits(recording: Recording, written: bytes) -> bool:
    # Half the limit leaves room for EVF's records of waiting.
    return len(recording.events) <= MAX_EVENTS // 2 and len(written) <= MAX_FILE_BYTES


def _write_replay(recording: Recording, played: Played, suffix: str, started: float | None) -> bytes:
    recording = recording._replace(events=played.events)
    if suffix == ".evf":
        return evf.write(recording, played.figures, started)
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
