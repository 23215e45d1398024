"""Counts the odds to lay over a position. It is imported on first use, since it brings the solver."""

from ...coach.remarks import percent
from ...rules.clues import Clues
from ...rules.grid import squares
from ...solver.analysis import analysing
from ...solver.budget import PAGE
from ...solver.guess import choosing
from ...work import Work
from ..view.scene_view import Odds

_FEWEST_SAID_ONCE = 9  # fewer squares than this keep their own labels


def counting_odds(clues: Clues) -> Work[Odds]:
    """With a hint's budget, so that the two never disagree."""
    analysis = yield from analysing(clues, PAGE)
    percents = {square: percent(analysis.odds(square)) for square in squares(clues.hidden)}
    percents |= dict.fromkeys(squares(analysis.safe_mask), 0) | dict.fromkeys(
        squares(analysis.mine_mask), 100
    )
    interior = clues.hidden & ~(clues.grid.dilate(clues.opened) | analysis.safe_mask | analysis.mine_mask)
    must_guess = not analysis.safe_mask and clues.hidden & ~analysis.mine_mask
    best = (yield from choosing(clues, PAGE)).square if must_guess else None
    return Odds(percents, interior if interior.bit_count() >= _FEWEST_SAID_ONCE else 0, analysis.exact, best)
