"""The line that says where a position runs on, such as `Cut: tr`. Skipping it would make mines look safe."""

import re

from ....messages import InputError, msg

# A line that begins with the word, or has it before a colon.
_SIGN = r"(?i)^[\W_]*+cut(?![^\W_])|(?<![^\W_])cut(?: sides?| edges?)?[\s*_`]*+:"
_FILLERS = ("side", "sides", "edge", "edges", "and", "at", "on", "the", "off")
_NAMES = {
    **{"top": "t", "up": "t", "right": "r", "bottom": "b", "down": "b", "left": "l"},
    **{"all": "trbl", "none": ""},
}


def read_sides(text: str) -> str | None:
    """The letters of the sides in a text such as "tr", "l, r" or "top and left". None if it is not one."""
    words = [word for word in re.findall(r"[^\W_]+", text.lower()) if word not in _FILLERS]
    sides = "".join(_NAMES.get(word, word) for word in words)
    return sides if words and set(sides) <= set("trbl") else None


def take_cut(text: str) -> tuple[str, str]:
    """The cut sides of a `plain` text, and the text with their line left empty."""
    lines, cut = text.split("\n"), ""
    for at, line in enumerate(lines):
        if sign := re.search(_SIGN, line):
            rest = line[sign.end() :]
            sides = read_sides(rest)
            # Squares that follow on the same line would be lost with it.
            if sides is None or re.search(r"[.#?]{2}", rest):
                raise InputError(
                    msg(
                        "Line {line} must name only the cut sides: some of t, r, b and l, as in “Cut: tr”.",
                        line=at + 1,
                    )
                )
            lines[at], cut = "", cut + sides
    return cut, "\n".join(lines)


def without_cut(text: str) -> str:
    """A `plain` text that must show a whole board."""
    cut, rest = take_cut(text)
    if cut:
        raise InputError(msg("This text has a “Cut:” line, so it is only a part of a board."))
    return rest
