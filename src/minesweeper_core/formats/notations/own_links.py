"""Our own links, and the codes of boards and positions alone."""

import re

from .. import challenge, position_code, share
from ..reading import LINK, Reading, Request
from .common import no_layout


def read(text: str, _: Request) -> list[Reading]:
    key = re.search(r"(?i)(?:^|[#&?\s]|%23)(board|position|challenge)(?:=|%3D)", text)
    code = "".join(text.split()).strip("\"'`<>.")
    if not key and not (code.isascii() and code.isalnum() and not code.isdigit() and len(set(code)) > 4):
        return []
    if re.search(r"board=[0-9]+x[0-9]+x[0-9]{1,4}\b", text):  # JSMinesweeper's link to a size
        raise no_layout()
    if key and key[1].lower() == "challenge":
        if board := challenge.decode(text).board:
            return [Reading(LINK, board)]
        raise no_layout()
    if key[1].lower() == "position" if key else position_code.SCHEME.is_intact(code):
        return [Reading(LINK, position_code.decode(text))]
    return [Reading(LINK, share.decode(text))]
