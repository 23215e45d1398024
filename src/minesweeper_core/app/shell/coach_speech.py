"""The coach for a listener: it names squares by their places, where the written sentences name marks."""

import re
from collections.abc import Callable, Mapping
from functools import reduce

from ...messages import Message, msg, nmsg
from ...rules.grid import mask_of, squares
from ..engine.cursor import Orientation
from .speech import MARK_NAMES, coordinates
from .words import labelled

_MOST_LISTED = 4
_NAMES_A_MARK = r"ringed|dashed|ticked|starred|ticks?\b|dashes|The other \{|[Tt]he marks"
# By a pattern of the written English: what is said in its place. None is for what the list of places says.
_SPOKEN = {
    r"^Look at": msg("Look at {numbers}."),
    r"ringed (number|\{count\}) already touches": msg("All the mines of {numbers} are known."),
    r"ringed (number|\{count\}) (touches only|has just)|left for (it|them), so": msg(
        "Only just enough squares are left for {numbers}."
    ),
    r"^(The|One) ringed \{number\} still needs \{count\} mines?,": msg(
        "In the squares that they share, {numbers} needs {count}."
    ),
    r"^(The|One) ringed \{number\} allows": msg(
        "In the squares that they share, {numbers} allows only {count}."
    ),
    r"\{number\} (by a tick|touches those|needs\.)|^Its other mine": msg("That completes {numbers}."),
    r"^The \w+ \{number\} still needs \{need\}": msg(
        "But {numbers} needs {need}, so the rest lie outside them."
    ),
    r"^The starred square is": msg("The best guess has a {risk}% chance of a mine."),
    r"^The first square": msg("The first square that you open is always safe."),
    r"^(So the ticked|The ticked squares? (is|are) safe\.|The dashed square is already)": None,
}


def by_ear(
    orientation: Orientation,
    picture: str,
    sentences: tuple[Message, ...],
    marks: Mapping[int, str],
    *,
    known_mines: int = 0,
    here: int | None = None,
) -> list[Message]:
    """`here` is a square that takes the focus, so that the screen reader says its place itself."""

    def marked(name: str) -> int:
        return mask_of(square for square, mark in marks.items() if mark == name)

    def place(square: int) -> Message:
        return msg("here") if square == here else coordinates(orientation, square)

    def number(square: int) -> Message:
        return msg("the {number} at {place}", number=picture[square], place=coordinates(orientation, square))

    def listed(mask: int, name: Callable[[int], Message]) -> Message:
        found = sorted(squares(mask), key=lambda square: (square != here, orientation.reading_order(square)))
        more = [msg("{number} more", number=len(found) - _MOST_LISTED)] * (len(found) > _MOST_LISTED)
        return reduce(_and, [*map(name, found[:_MOST_LISTED]), *more])

    said, lists_marks = [], False
    for sentence in sentences:
        pattern = next((each for each in _SPOKEN if re.search(each, sentence.template)), None)
        about = sentence.values.get("about", marked("clue"))
        if pattern is None:
            said.append(sentence)
            lists_marks |= bool(re.search(_NAMES_A_MARK, sentence.template))
        elif spoken := _SPOKEN[pattern]:
            numbers = listed(about, number) if isinstance(about, int) and about else ""
            said.append(spoken._replace(values={**sentence.values, "numbers": numbers}))
    old = marked("mine") & known_mines
    groups = [
        (MARK_NAMES["clue"], marked("clue") * (lists_marks or not sentences), number),
        (MARK_NAMES["area"], marked("area") * (lists_marks or not marked("safe") | marked("mine")), place),
        (msg("Known mine"), old * (old.bit_count() <= 2), place),
        (msg("New mine") if old else MARK_NAMES["mine"], marked("mine") ^ old, place),
        (MARK_NAMES["safe"], marked("safe"), place),
        (MARK_NAMES["guess"], marked("guess"), place),
    ]
    said += [nmsg("{count} mine is known already.", "{count} mines are known already.", old.bit_count())] * (
        old.bit_count() > 2
    )
    return said + [labelled(name, listed(mask, word)) for name, mask, word in groups if mask]


def _and(first: Message, second: Message) -> Message:
    return msg("{first} and {second}", first=first, second=second)
