"""A frame with labels on all four sides, whose rows count down. A space is hidden, and `#` is a flag."""

import re

from ...rules.text.diagram.lines import uneven
from ..reading import TEXT, Reading, Request
from . import diagram
from .common import NUMBERS, position_of

_MEANINGS = NUMBERS | {"": ".", "#": "F"}
_STRIDE = 3


def read(text: str, request: Request) -> list[Reading]:
    rows = []
    for number, line in enumerate(text.split("\n"), 1):
        if row := re.fullmatch(r" *+([0-9]{1,3}+) \|(.*)\| *+\1 *+", line):
            rows.append((number, int(row[1]), row[2]))
        elif "|" in line:
            raise uneven(number)
    labels = [label for _, label, _ in rows]
    for at, (number, label, inside) in enumerate(rows):
        if label != (at if labels[0] == 0 else len(rows) - 1 - at) or len(inside) != len(rows[0][2]):
            raise uneven(number)
    if not rows or len(rows[0][2]) % _STRIDE:
        return []
    cells = [
        (number, [inside[at : at + _STRIDE].strip() for at in range(0, len(inside), _STRIDE)])
        for number, _, inside in rows
    ]
    if all(cell for _, row in cells for cell in row) and any(set(row) - set(_MEANINGS) for _, row in cells):
        return diagram.read("\n" * (rows[0][0] - 1) + "\n".join(inside for _, _, inside in rows), request)
    return [Reading(TEXT, position_of(cells, _MEANINGS))]
