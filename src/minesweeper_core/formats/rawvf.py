"""RAWVF, the community's replay as text: a header, the board, then a line for each event."""

import re
from collections.abc import Iterator

from ..messages import InputError, msg
from ..rules.board import Board
from ..rules.grid import Grid, grid_of, mask_of
from ..rules.text.decoding import decode_text, printable
from ..stats.figures import GameFigures
from .limits import MAX_EVENTS, too_long
from .recording import (
    CHEAT,
    DENSITY,
    KNOWN_LAYOUT,
    PROGRAM,
    STANDARD,
    USUAL_SIDE,
    Event,
    MouseAction,
    Origin,
    Recording,
    cut_short,
    decode_name,
    encoding_of,
    unsupported_mode,
    written_moment,
)

NAME = "RAWVF"

_LONGEST_HEADER = 100_000
_LEVELS = {(8, 8, 10): "Beginner", (16, 16, 40): "Intermediate", (30, 16, 99): "Expert"}
_MODES = {STANDARD: "Classic", KNOWN_LAYOUT: "UPK", CHEAT: "Cheat", DENSITY: "Density", 9: "Lucky"}

# The quantifiers are possessive, so that no line takes more than linear time.
_BOARD_LINE = r"(?im)^ *+board *+: *+$"
_MOUSE_LINE = r"(?im)^ *+(?:(\S++) ++)?(mv|[lrm][cr]|sc|mt)(?![^ (\n])(.*)"
# Shaped like a mouse line, but of no kind that we know. Scrolling is known, and changes nothing.
_STRANGE_LINE = r"(?im)^ *+[-+0-9.,]++ ++(?!(?:mv|[lrm][cr]|s[cxy]|mt)\b)[^\s(]{1,3}+[-0-9 ]*+\( *+-?[0-9]"
_SECONDS = r"([-+]?)([0-9]{1,9})(?:[.,]([0-9]++))?"
_PIXELS = r"[-0-9 ]*+\( *+(-?[0-9]{1,9})[ ,]++(-?[0-9]{1,9}) *+\)"

Header = dict[str, tuple[int, str]]  # by key in lower case: the line's offset and the value


def recognises(data: bytes) -> bool:
    """A typed board may also be headed "Width:" and "Board:", so this takes a version or events."""
    text = _text(data[:_LONGEST_HEADER])
    return bool(
        re.search(r"(?im)^ *+(rawvf_version|events) *+:", text)
        or (re.search(_BOARD_LINE, text) and re.search(_MOUSE_LINE, text))
    )


def read(data: bytes) -> Recording:
    text = _text(data)
    board_line = re.compile(_BOARD_LINE).search(text, 0, _LONGEST_HEADER)
    if not board_line:
        raise _missing_key_error("Board")
    header: Header = {}
    for offset, line in _lines(text, 0, board_line.start()):
        key, _, value = line.partition(":")
        header[key.strip().lower()] = offset, value.strip()

    def keyword(key: str) -> str:
        return header.get(key, (0, ""))[1].lower()

    if "marathon" in (keyword("level"), keyword("mode")):
        raise unsupported_mode(NAME, "Marathon")
    grid = grid_of(_header_number(text, header, "Width"), _header_number(text, header, "Height"))
    side = _header_number(text, header, "SquareSize") if keyword("squaresize") else USUAL_SIDE
    if not side:
        raise _bad_line(text, header["squaresize"][0])
    board, end = _board(text, board_line.end(), grid)
    if strange := re.compile(_STRANGE_LINE).search(text, end):
        raise _bad_line(text, strange.start())
    name = _player(data, header)
    program = printable(header.get("program", (0, ""))[1])
    return Recording(
        board,
        _events(text, end),
        side,
        question_marks=(keyword("marks") or keyword("questionmarks")) == "on",
        left_click_chords=keyword("superclick") == "on",
        mode=next((mode for mode, name in _MODES.items() if name.lower() == keyword("mode")), STANDARD),
        player=decode_name(name),
        origin=Origin(program, written_moment(keyword("timestamp")[:100]), encoding_of(name)),
    )


def _text(data: bytes) -> str:
    text = decode_text(data).replace("\r\n", "\n").replace("\r", "\n")
    return text.replace("\t", " ").replace("\xa0", " ").replace("\ufeff", "")


def _lines(text: str, start: int, end: int) -> Iterator[tuple[int, str]]:
    """The lines that are not blank, each with its offset."""
    return ((match.start(), match[0]) for match in re.compile(r"\S.*").finditer(text, start, end))


def _missing_key_error(key: str) -> InputError:
    return InputError(msg("This {format} file has no “{key}:” line.", format=NAME, key=key))


def _bad_line(text: str, offset: int) -> InputError:
    return InputError(
        msg(
            "Line {line} of this {format} file cannot be read: {text}",
            line=text.count("\n", 0, offset) + 1,
            format=NAME,
            text=printable(text[offset : offset + 60].partition("\n")[0]),
        )
    )


def _header_number(text: str, header: Header, key: str) -> int:
    if key.lower() not in header:
        raise _missing_key_error(key)
    offset, value = header[key.lower()]
    if not re.fullmatch("[0-9]{1,9}", value):
        raise _bad_line(text, offset)
    return int(value)


def _player(data: bytes, header: Header) -> bytes:
    # The name's own bytes show its encoding best. They are not found in UTF-16, which needs no guess.
    if line := re.search(rb"(?i)[\r\n]player *+:([^\r\n]*)", data[:_LONGEST_HEADER]):
        return line[1].strip()
    return printable(header.get("player", (0, ""))[1]).encode()


def _board(text: str, start: int, grid: Grid) -> tuple[Board, int]:
    """The board, and the offset after it."""
    lines = _lines(text, start, len(text))
    rows: list[str] = []
    for offset, line in lines:
        row = line.replace(" ", "")
        if len(rows) == grid.height:
            if len(row) == grid.width and set(row) <= {"0", "*"}:  # a row too many
                raise _bad_line(text, offset)
            break
        if len(row) != grid.width or ":" in row or "(" in row:
            raise _bad_line(text, offset)
        rows.append(row)
        start = offset + len(line)
    if len(rows) < grid.height:
        raise cut_short(NAME)
    mines = mask_of(square for square, character in enumerate("".join(rows)) if character == "*")
    return Board(grid, mines), start


def _events(text: str, start: int) -> list[Event]:
    events: list[Event] = []
    match_seconds, match_pixels = re.compile(_SECONDS).fullmatch, re.compile(_PIXELS).match
    x = y = 0
    for line in re.compile(_MOUSE_LINE).finditer(text, start):
        # Some writers' columns and rows count from 0 and others from 1, so only the pixels are used.
        time, name, pixels = match_seconds(line[1] or ""), line[2].lower(), match_pixels(line[3])
        if not (time and name.isascii() and (pixels or name == MouseAction.MARKS_SWITCHED)):
            raise _bad_line(text, line.start())
        if len(events) == MAX_EVENTS:
            raise too_long()
        if pixels:
            x, y = int(pixels[1]), int(pixels[2])
        sign, seconds, decimals = time.groups("")
        events.append(Event(int(sign + seconds + decimals[:3].ljust(3, "0")), MouseAction(name), x, y))
    return events


def write(recording: Recording, figures: GameFigures, lost: bool) -> bytes:
    """The events must be plain ones, in order of time, with the first opening at 0."""
    recording = recording.scaled(USUAL_SIDE)  # well-known readers assume it
    board = recording.board
    header = {
        "RawVF_Version": "Rev6.1",
        "Program": PROGRAM,
        "Player": recording.player,
        "Level": _LEVELS.get(board.size, "Custom"),
        "Width": board.width,
        "Height": board.height,
        "Mines": board.size.mines,
        "Marks": "On" if recording.question_marks else "Off",
        "Mode": _MODES.get(recording.mode, _MODES[STANDARD]),
        "Time": _seconds(figures.ms),
        "BBBV": figures.bbbv,
    }
    lines = [f"{key}: {value}" for key, value in header.items() if value != ""]
    lines += ["Board:", str(board).replace(".", "0"), "Events:", "0.000 start"]
    for ms, kind, x, y in recording.events:
        lines.append(f"{_seconds(ms)} {kind} {x // USUAL_SIDE + 1} {y // USUAL_SIDE + 1} ({x} {y})")
    if figures.won or lost:
        lines.append(f"{_seconds(figures.ms)} {'won' if figures.won else 'boom'}")
    return "\n".join([*lines, ""]).encode()


def _seconds(ms: int) -> str:
    return f"{'-' if ms < 0 else ''}{abs(ms) // 1000}.{abs(ms) % 1000:03}"
