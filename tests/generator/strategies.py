from hypothesis import strategies as st

from minesweeper_core.generator.chance import Chance
from minesweeper_core.generator.classic import classic_board
from minesweeper_core.rules.sizes import Size

seeds = st.integers(0, 2**64 - 1)


@st.composite
def boards(draw, least_side=1, opening=False):
    """Small random boards. Without `opening`, the start may show a number."""
    width, height = draw(st.integers(least_side, 10)), draw(st.integers(least_side, 8))
    area = width * height
    opening = opening or (area > 12 and draw(st.integers(0, 3)) > 0)
    mines = min(area * draw(st.integers(8, 35)) // 100, area - (9 if opening else 1))
    start = draw(st.integers(0, area - 1))
    return classic_board(Size(width, height, mines), start, Chance(draw(seeds)), opening=opening)
