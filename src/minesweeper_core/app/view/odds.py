"""The odds as they lie on the board, and their legend."""

from bisect import bisect_left
from collections.abc import Iterator

from ...messages import Message, msg
from ...rules.game import FLAG
from .html import Content, tag
from .scene_view import Odds

# The highest percentage on each step of the scale but the last, which is for certain mines.
_STEPS = (0, 12, 24, 44, 69, 99)


def _label(odds: Odds, percent: int) -> str:
    return f"{'' if odds.exact or percent in (0, 100) else '~'}{percent}"


def odds_on_squares(odds: Odds, picture: str) -> Iterator[tuple[tuple[str, str], Content]]:
    described: dict[int, Message] = {}
    for square, percent in odds.percents.items():
        if picture[square] == FLAG:
            continue
        element, label = f"s{square}", _label(odds, percent)
        if percent not in described:
            described[percent] = msg("{number}% chance of a mine", number=label)
        yield (element, "data-odds"), label
        yield (element, "aria-description"), described[percent]
        if square == odds.best:
            yield (element, "data-best"), True
            yield (element, "aria-description"), msg("Best guess: {chance}", chance=described[percent])
        if square == odds.best or not odds.interior >> square & 1:
            yield (element, "data-risk"), bisect_left(_STEPS, percent)


def odds_legend(odds: Odds) -> Content:
    steps = [tag("i", data_risk=step) for step in range(len(_STEPS) + 1)]
    scale = tag("span", msg("Safe"), tag("span", steps, aria_hidden="true"), msg("Mine"), class_="scale")
    interior = odds.interior and _label(odds, odds.percents[odds.interior.bit_length() - 1])
    notes = [
        bool(interior)
        and tag("span", msg("Unmarked squares: {number}%", number=interior), id="odds-interior"),
        odds.best is not None and tag("span", msg("Best guess"), class_="best"),
        not odds.exact and tag("span", msg("This position is too hard to count, so the odds are estimates.")),
    ]
    return tag("p", tag("strong", msg("Chance of a mine, in %")), scale, notes, class_="legend")
