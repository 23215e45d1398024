"""The bytes of an MBF file as hex digits, which LlamaSweeper imports."""

import re

from .. import mbf
from ..reading import Reading, Request


def read(text: str, _: Request) -> list[Reading]:
    # A title or a code fence may stand around the digits.
    lines = [line for line in text.split("\n") if not re.search("[g-wyzG-WYZ`]", line)]
    groups = re.sub("(?i)0x|,", " ", "\n".join(lines)).split()
    digits = "".join(groups)
    if not re.fullmatch("[0-9a-fA-F]{8,}", digits):
        return []
    # Rows of zeros and ones are a board as they stand, and a column of pairs is a narrow position.
    height = sum(bool(line.strip()) for line in lines)
    if height > 1 and (set(digits) <= {"0", "1"} or len(digits) <= 2 * height):
        return []
    data = bytes.fromhex(digits[: len(digits) // 2 * 2])
    is_whole = len(digits) % 2 == 0 and mbf.recognises(data)
    # Nothing else is written as a long run of pairs that starts with a plausible size and count.
    in_pairs = len(groups) > 5 and all(len(group) == 2 for group in groups[:-1])
    if is_whole or (in_pairs and min(data[:2]) > 1 and data[2] == 0 and set(digits) - {"0", "1"}):
        return [Reading(mbf.NAME, mbf.read(data))]
    return []
