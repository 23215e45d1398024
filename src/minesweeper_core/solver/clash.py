"""The error for a position that no layout of mines can show, and the search for its cause."""

from ..messages import InputError, Message, msg
from ..rules.clues import Clues
from ..rules.grid import Grid, mask_of, squares
from ..work import Work
from .budget import Meter, OutOfSteps
from .numbers import rules_of
from .proofs import local_test, nearest_clash, shrink

_MOST_LISTED = 8


class ImpossiblePosition(InputError):
    """`clash` is the mask of the numbers at fault, or 0 where the mine total is."""

    def __init__(self, message: Message, clash: int = 0) -> None:
        super().__init__(message)
        self.clash = clash


def numbers_clash(grid: Grid, clash: int) -> ImpossiblePosition:
    places = [str(grid.position(square)) for square in squares(clash)]
    listed = ", ".join(places[:_MOST_LISTED] + ["…"] * (len(places) > _MOST_LISTED))
    return ImpossiblePosition(
        msg("No layout of mines fits the numbers at (column, row) {squares}.", squares=listed), clash
    )


def blame_numbers(clues: Clues, suspects: int, budget: int) -> Work[ImpossiblePosition]:
    """Find a minimal clash, starting from numbers that deductions have shown cannot all be met."""
    grid = clues.grid
    for square in squares(clues.opened):
        if clues.numbers[square] > (grid.neighbours(square) & clues.hidden).bit_count():
            column, row = grid.position(square)
            message = msg(
                "The {number} at column {column}, row {row} has too few hidden neighbours.",
                number=clues.numbers[square],
                column=column,
                row=row,
            )
            return ImpossiblePosition(message, 1 << square)
    yield None
    rules = rules_of(clues, 0, 0)
    clashes = local_test(rules, Meter(budget))
    try:
        found = yield from nearest_clash(rules, grid.dilate(suspects), clashes)
    except OutOfSteps:
        return numbers_clash(grid, suspects)
    found, _ = yield from shrink(found, clashes)
    return numbers_clash(grid, mask_of(found))


def blame_total(total: int, least: int, most: int) -> ImpossiblePosition:
    """The numbers need at least `least` mines and leave room for at most `most`."""
    if total < least:
        text = msg(
            "The mine total is {total}, but the numbers need at least {least}.", total=total, least=least
        )
    elif total > most:
        text = msg("The mine total is {total}, but there is room for at most {most}.", total=total, most=most)
    else:
        text = msg("No layout of mines fits both the numbers and a mine total of {total}.", total=total)
    return ImpossiblePosition(text)
