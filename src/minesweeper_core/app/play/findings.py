"""What the solver finds in a position, with or without a mine total. It is imported on first use."""

from typing import NamedTuple

from ...coach.remarks import percent
from ...messages import Message, msg, nmsg
from ...rules.grid import squares
from ...rules.position import Position
from ...solver.analysis import Analysis, analysing
from ...solver.budget import PAGE
from ...solver.clash import ImpossiblePosition
from ...solver.endgame import WinChance
from ...solver.guess import choose_from_survey
from ...solver.without_total import proving, sides_that_explain
from ...work import Work
from ..shell.views import Marks, Odds

_MOST_LABELLED = 8  # more squares than this that touch no number get one figure between them


class Findings(NamedTuple):
    position: Position
    safe: int = 0
    mines: int = 0
    exact: bool = True
    analysis: Analysis | None = None  # only with a total
    best: int | None = None  # the best guess, once it has been chosen
    win_chance: WinChance | None = None
    fault: Message | None = None  # why the position is impossible
    clash: int = 0  # the numbers at fault
    sides_to_cut: str = ""  # that would make it possible
    in_clues: tuple[int, int] = (0, 0)  # `safe` and `mines` as masks of the position's clues

    @property
    def is_cleared(self) -> bool:
        return self.position.is_cleared(self.mines)

    @property
    def needs_guess(self) -> bool:
        return not (self.fault or self.safe or self.is_cleared)

    @property
    def headline(self) -> Message:
        if self.fault:
            return msg("Impossible position")
        if self.safe:
            return nmsg("{count} square is safe", "{count} squares are safe", self.safe.bit_count())
        if not self.position.opened:
            return msg("Analysis board")
        if self.is_cleared:
            return msg("Nothing is left to open")
        if self.analysis and self.best is not None:
            return msg("Best guess: {risk}% risk", risk=percent(self.analysis.odds(self.best)))
        return msg("No square is sure") if self.exact else msg("No safe square was found")

    @property
    def marks(self) -> Marks:
        unflagged = self.mines & ~self.position.flags
        layers = {"clue": self.clash, "safe": self.safe, "mine": unflagged}
        return {square: name for name, mask in layers.items() for square in squares(mask)}

    @property
    def interior(self) -> int:
        """The squares that touch no number and share one figure, if they are too many to label."""
        if not self.analysis:
            return 0
        clues = self.analysis.clues
        interior = clues.hidden & ~(clues.grid.dilate(clues.opened) | self.safe | self.mines)
        return interior if interior.bit_count() > _MOST_LABELLED else 0

    @property
    def odds(self) -> Odds:
        """The odds of the unproven squares."""
        if not (analysis := self.analysis):
            return Odds({}, 0, True)
        left_out = self.safe | self.mines
        best = 0 if self.best is None else 1 << self.best
        percents = {
            at: percent(analysis.odds(at)) for at in squares(analysis.clues.hidden & ~left_out | best)
        }
        return Odds(percents, self.interior, self.exact, self.best)


def analyse_position(position: Position) -> Work[Findings]:
    try:
        if position.mines is None:
            proven = yield from proving(position.clues, PAGE)
            safe, mines = position.from_clues(proven.safe), position.from_clues(proven.mines)
            return Findings(position, safe, mines, proven.complete, in_clues=(proven.safe, proven.mines))
        analysis = yield from analysing(position.clues, PAGE)
    except ImpossiblePosition as error:
        fault = msg("No layout of mines fits the ringed numbers.") if error.clash else error.message
        yield None
        return Findings(
            position,
            fault=fault,
            clash=position.from_clues(error.clash),
            sides_to_cut=sides_that_explain(position),
        )
    proven_masks = analysis.safe_mask, analysis.mine_mask
    return Findings(position, *proven_masks, analysis.exact, analysis, in_clues=proven_masks)


def with_best_guess(found: Findings) -> Work[Findings]:
    """Add the best guess to the findings. It is a separate step because it is slower than the odds."""
    if not (found.analysis and found.needs_guess):
        return found
    choice = yield from choose_from_survey(found.analysis.clues, found.analysis.survey, PAGE)
    return found._replace(best=choice.square, win_chance=choice.win_chance)


def game_odds(position: Position) -> Work[Odds]:
    """The odds to lay over a game. Proven squares get 0 or 100, since a game does not mark them."""
    found = yield from with_best_guess((yield from analyse_position(position)))
    odds = found.odds
    proven = dict.fromkeys(squares(found.safe), 0) | dict.fromkeys(squares(found.mines), 100)
    return odds._replace(percents={**odds.percents, **proven})
