"""What each board of the Journey is to be like."""

from typing import NamedTuple

from minesweeper_core.rules.sizes import Size

from .ideas import Idea

# A row for each chapter. Each board has its width, height and mines, then how often it needs the chapter's
# idea, then a letter for its character: Open ground, Tight, Big numbers, Walls of mines, or Scattered mines.
# The mine count can be needed only once on a board: after that, the numbers alone account for every mine.
_CHAPTERS = """
6x7x5/0O 6x8x7/0T 7x7x7/0O 7x8x9/0S 6x8x8/0W 8x7x10/0B 7x9x11/0O 8x8x12/0W 6x11x12/0T 8x10x15/0B
7x7x7/0S 7x8x8/0S 8x8x11/0W 7x9x11/0B 9x8x14/0B 7x11x13/0W 9x9x14/0O 10x7x14/0T 10x9x16/0B 9x11x18/0S
6x7x6/2O 7x7x7/2S 7x8x8/3O 8x8x10/3W 6x10x9/3S 8x9x11/4O 9x8x12/3B 7x11x12/4S 9x9x13/4W 8x11x14/5O
7x7x8/2O 7x8x9/2W 8x8x11/3O 6x10x11/3B 9x8x12/3S 8x9x13/3W 8x11x15/4O 7x11x14/3T 9x10x16/4B 9x11x17/5O
7x7x7/2O 7x8x9/2W 8x8x10/2S 7x10x11/2B 9x8x12/3O 8x10x13/3W 10x8x13/3S 8x11x15/3B 9x10x15/3O 10x11x18/4O
7x8x11/3W 8x8x13/3O 7x10x14/4S 9x8x15/4B 8x10x16/5O 7x12x17/5W 9x10x18/6T 10x9x19/6B 8x12x20/7S 10x11x22/8O
7x8x11/3S 8x8x13/3B 7x10x15/4W 9x9x16/4O 8x10x17/5T 10x8x17/5B 8x12x20/6O 9x11x21/6W 7x13x20/7T 10x12x25/8S
6x7x9/1W 7x7x11/1B 7x8x12/1T 8x8x14/1W 7x10x15/1O 9x8x16/1T 8x10x17/1W 9x10x19/1B 8x12x20/1O 10x11x23/1T
7x8x11/2S 8x8x13/2O 7x10x15/3B 9x9x17/3W 8x11x18/3T 10x9x19/4O 8x12x21/4B 9x11x21/4S 10x11x24/5W 9x13x25/5T
8x10x18/2 9x10x20/2 9x14x28/3 10x10x22/2 9x12x24/3 8x13x24/4 10x12x27/3 8x12x21/2 10x13x29/3 10x14x33/5
"""

# A board's seed is its number. These were moved or drawn again, after they were looked at or played.
SEEDS = {4: 5, 5: 4, 13: 1013, 15: 1015, 17: 1017, 18: 1018, 93: 98, 96: 1096, 98: 93, 100: 1100}


class Plan(NamedTuple):
    number: int
    size: Size
    idea: Idea
    uses: int
    character: str


def plans() -> list[Plan]:
    found = []
    for at, word in enumerate(_CHAPTERS.split()):
        size, wanted = word.split("/")
        found.append(
            Plan(at + 1, Size(*map(int, size.split("x"))), Idea(at // 10 + 1), int(wanted[0]), wanted[1:])
        )
    return found
