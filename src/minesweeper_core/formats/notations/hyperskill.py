"""The console game of the Hyperskill course: a ruled frame, with `/` for an opened blank."""

import re

from ..reading import Reading, Request
from . import diagram
from .common import altered, cut_short

NAME = "Hyperskill"


def read(text: str, request: Request) -> list[Reading]:
    lines, labels, rules = [], [], 0
    for line in text.split("\n"):
        row = re.fullmatch(r"\s*+([0-9]{1,3}+) ?\|(.*)\|\s*+", line)
        is_rule = bool(re.fullmatch(r"\s*+[-—–]++\|[-—–]++\|\s*+", line))
        rules += is_rule
        if row:
            labels.append(int(row[1]))
        # A damaged row stays, to be refused. Prompts around the frame go.
        lines.append(row[2].replace("/", "0") if row else line if rules == 1 and not is_rule else "")
    if labels != list(range(1, len(labels) + 1)) and rules <= 2:
        raise altered(NAME)
    if rules < 2 and "/" in text:
        raise cut_short(NAME)
    return diagram.read("\n".join(lines), request._replace(blank="0"), NAME)
