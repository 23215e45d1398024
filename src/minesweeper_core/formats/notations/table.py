"""Finds the notation of a text by its sign."""

import re
from importlib import import_module

from ...messages import InputError, msg
from ...rules.text.diagram.cut import take_cut, without_cut
from ...rules.text.diagram.lines import plain
from ..reading import Reading, Request, Want
from . import diagram
from .common import MSONLINE_START

# By reader, from the surest sign to the weakest. No sign takes more than linear time to find.
_GRIDS = {
    "msonline": MSONLINE_START,
    "metasweeper": r"(?im)^[ \t]*+\[(real|view)\][ \t]*+$",
    "discord": r":(zero|one|two|three|four|five|six|seven|eight|bomb|boom|blue_square):",
    "leetcode": r"([\"'])[EMX]\1",
    "hyperskill": r"(?m)^[ \t]*+\|1[0-9]*+\|[ \t]*+\n\s*+[-—–]++\|[-—–]",
    "labelled": r"(?m)^ *+0 \|.*\| 0 *+$",
    "mbf_hex": r"(?im)^[ \t]*+(0x)?[0-9a-f]{2}([\s,]*+(0x)?[0-9a-f]{2}){3}",
    "array": r"(?<![0-9])1[0-6](?![0-9])",
}
_LINKS = {
    "jsminesweeper": r"(?i)(^|[?&;\s])analysis=",
    "pttacgfans": r"(^|[?&;#\s])b=[0-9]",
    "tatham": r"(?<![0-9])[0-9]{1,3}x[0-9]{1,3}[a-zA-Z0-9]{0,20}(:(?! )|#|%3[aA]|%23)",
    "own_links": r"(?i)(board|position)(=|%3D)|\A\W*+[0-9][0-9A-Z]{10}",
    "other_links": r"(?i)https?://|www\.|\b[a-z]{3,30}\.(com|io|online|org|net|uk)/",
}
_PAIR = r"[ \t]*+[0-9]{1,3}[ ,\t]++[0-9]{1,3}[ \t]*+"
_BY_COORDINATES = msg(
    "This lists squares by their coordinates, which cannot be read. Write the board as rows."
)
_UNSUPPORTED = {
    r"SAVEFILE:41:Simon Tatham": msg(
        "This is a saved game of Simon Tatham’s Mines. Give its game ID, or its rows."
    ),
    r'"mine_coords"|(?m:^\(?[0-9]++, ?[0-9]++\)? ?[:=] ?\S++\n){4}': _BY_COORDINATES,
    # A size, perhaps a start, a count, and then pairs.
    rf"\A\s*+({_PAIR}\n){{1,2}}[ \t]*+[0-9]++[ \t]*+(\n{_PAIR}){{2,}}+\s*+\Z": _BY_COORDINATES,
    rf"\A\s*+({_PAIR}\n){{2}}[ \t]*+\S([ \t]\S){{2}}": msg(
        "The first two lines seem to be a size and a start square, which cannot be read. Remove them."
    ),
}


def read_notation(text: str, request: Request) -> list[Reading]:
    if request.want is Want.LAYOUT:
        return _read_by_sign(without_cut(plain(text)), request)
    cut, text = take_cut(plain(text))
    if not cut:
        return _read_by_sign(text, request)
    readings = _read_by_sign(text, request._replace(want=Want.POSITION, cut=cut))
    return [each._replace(content=each.position.with_sides(cut, are_cut=True)) for each in readings]


def _read_by_sign(text: str, request: Request) -> list[Reading]:
    for sign, refusal in _UNSUPPORTED.items():
        if re.search(sign, text):
            raise InputError(refusal)
    if readings := _read(_GRIDS, text, request):
        return readings
    try:
        linked = _read(_LINKS, text, request)
    except InputError:
        if drawn := _diagram_beside_link(text, request):
            return drawn
        raise
    if not linked:
        return diagram.read(text, request)
    # A link above or below a diagram is a note about it, unless it adds the start square of the same board.
    drawn = _diagram_beside_link(text, request)
    return drawn if drawn and drawn[0].content != linked[0].content else linked


def _read(signs: dict[str, str], text: str, request: Request) -> list[Reading]:
    for name, sign in signs.items():
        if re.search(sign, text):
            readings: list[Reading] = import_module(f".{name}", __package__).read(text, request)
            if readings:
                return readings
    return []


def _diagram_beside_link(text: str, request: Request) -> list[Reading]:
    """The diagram's error is raised if the text is mostly rows, since the link is then only a note."""
    lines = [line for line in text.split("\n") if line.strip() and not line.startswith("```")]
    rows = [line for line in lines if len(set(re.findall("[A-Za-z=:]", line))) < 4]
    try:
        return diagram.read(text, request) if len(rows) == len(lines) or len(rows) > 1 else []
    except InputError:
        if sum(not line.strip().isalnum() for line in rows) > 2:
            raise
        return []
