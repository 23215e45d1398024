"""The solver's answer about a position: what is safe, what is a mine, why, and the odds of the rest."""

from functools import cached_property

from ..messages import untranslated_error
from ..rules.clues import Clues
from ..rules.grid import Place, squares
from ..work import Work, finish
from .budget import DEFAULT
from .deductions import Deduction, explaining
from .survey import Survey, survey_position


class Analysis:
    """`safe_mask` and `mine_mask` are always proven. Unless `exact`, the other odds are estimates."""

    def __init__(self, clues: Clues, survey: Survey, budget: int) -> None:
        self.clues = clues
        self.survey = survey
        self.exact = survey.census is not None
        self.safe_mask = survey.safe
        self.mine_mask = survey.mines
        self._budget = budget
        # Most squares touch no number and share one figure, so the largest group fills the table.
        groups = [(0.0, clues.opened | survey.safe), (1.0, survey.mines), *survey.odds]
        self._opened = groups.pop(0)[1]
        largest = max(groups, key=lambda group: group[1].bit_count())
        odds = self._odds = [largest[0]] * clues.grid.area
        for group in groups:
            if group is not largest:
                chance, mask = group
                while mask:
                    square = mask.bit_length() - 1
                    mask ^= 1 << square
                    odds[square] = chance

    @property
    def layouts(self) -> int | None:
        """How many layouts of mines fit the position, if they were counted."""
        return self.survey.census.layouts if self.survey.census else None

    @cached_property
    def safe(self) -> set[Place]:
        return set(map(self.clues.grid.position, squares(self.safe_mask)))

    @cached_property
    def mines(self) -> set[Place]:
        return set(map(self.clues.grid.position, squares(self.mine_mask)))

    def odds(self, square: int) -> float:
        """The chance of a mine on this square; 0 if it is open."""
        return 0.0 if self._opened >> square & 1 else self._odds[square]

    def probability(self, column: int, row: int) -> float:
        return self.odds(self.clues.grid.square(column, row))

    @cached_property
    def probabilities(self) -> dict[Place, float]:
        """The chance of a mine on each hidden square, in reading order."""
        return {self.clues.grid.position(square): self.odds(square) for square in squares(self.clues.hidden)}

    def __repr__(self) -> str:
        safe, mines = self.safe_mask.bit_count(), self.mine_mask.bit_count()
        doubtful = self.clues.hidden.bit_count() - safe - mines
        return f"<Analysis safe={safe} mines={mines} in_doubt={doubtful} exact={self.exact}>"

    def _repr_svg_(self) -> str:
        from ..rules.text.svg import draw  # here, so that a hint does not wait for it

        marks = dict.fromkeys(squares(self.safe_mask), "safe") | dict.fromkeys(
            squares(self.mine_mask), "mine"
        )
        odds = {square: self.odds(square) for square in squares(self.clues.hidden)}
        return draw(self.clues.picture(), self.clues.width, marks=marks, odds=odds)

    def explaining(self) -> Work[list[Deduction]]:
        """`deductions`, in slices."""
        return explaining(self.clues, self.mine_mask, self.safe_mask, self._budget)

    @cached_property
    def deductions(self) -> list[Deduction]:
        """A reason for every proven square. Each leans only on those before it."""
        return finish(self.explaining())


def check_clues(clues: object) -> None:
    """For the functions that scripts call, where it is easy to pass the game or its text instead."""
    if not isinstance(clues, Clues):
        raise untranslated_error(
            f"The solver takes Clues, from game.clues or Clues.parse, not {type(clues).__name__}."
        )


def analysing(clues: Clues, budget: int = DEFAULT) -> Work[Analysis]:
    """`analyse`, in slices."""
    return Analysis(clues, (yield from survey_position(clues, budget)), budget)


def analyse(clues: Clues, budget: int = DEFAULT) -> Analysis:
    """Raises ImpossiblePosition if no layout of mines fits."""
    check_clues(clues)
    return finish(analysing(clues, budget))
