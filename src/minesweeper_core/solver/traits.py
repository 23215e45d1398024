"""What the scoring of a guess looks at: a few numbers about the square, and about what it may reveal.

A square's *doubt* is the variance of its being a mine. The *frontier* is the undecided squares beside a
number, and the *outside* is the rest. After changing a trait, fit the weights again with `tools.fitting`.
"""

from typing import NamedTuple

from ..rules.grid import Grid, squares
from .census import Census
from .dilemma import Dilemma, is_mute

_ENOUGH_SAFE = 8
_COIN = 0.4, 0.6  # the odds of a pair that is nearly a 50/50
# Counts with no limit are squashed to between 0 and 1. These are the counts that give a half.
_SOME_OUTSIDE, _SOME_BITS, _SOME_PROVEN, _SOME_DOUBT = 20, 10, 3, 5
# A new number beside n outside squares proves nothing about (n + first) / (n + second) of the time.
_DRY = 0.5, 2.5


class GuessTraits(NamedTuple):
    # Of the whole position.
    density: float  # of the outside
    little_outside: float
    few_layouts: float
    lowest_risk: float
    frontier_doubt: float
    # Of the square.
    risk: float
    excused: float
    is_outside: float
    is_second_rank: float  # just behind the frontier
    is_third_rank: float
    is_on_edge: float
    alone_in_box: float  # 1 over the count of squares that touch the same numbers
    # Of its neighbours.
    undecided_beside: float
    outside_beside: float
    opened_beside: float
    blank_chance: float  # as if they were independent
    mines_beside: float
    doubt_beside: float
    least_risk_beside: float
    most_risk_beside: float
    most_excused_beside: float
    # Within two squares.
    undecided_near: float
    frontier_near: float


class OutcomeTraits(NamedTuple):
    """Of the position once the square has shown one number. A `more_` is the change from before."""

    chance: float
    is_blank: float
    new_safe: float
    new_mines: float
    # Of the new safe squares that can show more than one number.
    is_stuck: float  # there is none
    useful: float
    few_useful: float
    dry: float  # the chance that none proves more, by the count of outside squares that each touches
    never_blank: float  # the chance that none has only safe neighbours, or only mines
    frontier_reached: float
    outside_reached: float
    # Of the next guesses.
    first_risk: float
    second_risk: float
    third_risk: float
    stuck_first_risk: float
    stuck_second_risk: float
    dry_third_risk: float
    # Of 50/50s that threatened.
    excused_safe: float
    excused_mines: float
    # Of what is left to find out.
    more_density: float
    more_doubt: float
    more_frontier_doubt: float
    more_walled_doubt: float  # where no outside or safe square can help
    more_edge_doubt: float
    more_bargains: float  # frontier squares that are safer than the outside
    more_coins: float
    more_doubt_near: float
    unreached_doubt_near: float


def _squashed(count: float, half: int) -> float:
    return count / (count + half)


def _lowest_risks(grid: Grid, census: Census, doubtful: int) -> list[float]:
    """The three lowest among squares worth guessing."""
    risks: list[float] = []
    for chance, box in sorted(census.odds):
        if box == census.outside:
            return [*risks, chance, chance, chance][:3]
        for square in squares(box):
            if not is_mute(grid, census, doubtful, square):
                risks.append(chance)
                if len(risks) == 3:
                    return risks
    return [*risks, 0.5, 0.5, 0.5][:3] if doubtful else [0.0, 0.0, 0.0]


def _sharing(census: Census, mask: int) -> list[tuple[float, int]]:
    return [(chance, shared) for chance, box in census.odds if (shared := box & mask)]


def _doubt(odds: list[tuple[float, int]], mask: int) -> float:
    total = 0.0
    for chance, box in odds:
        total += chance * (1 - chance) * (box & mask).bit_count()
    return total


class Gauge:
    """Measures the guesses of one dilemma."""

    def __init__(self, dilemma: Dilemma) -> None:
        self._dilemma = dilemma
        census = dilemma.census
        grid = self._grid = dilemma.clues.grid
        undecided, outside = census.undecided, census.outside
        inland = grid.not_first_column & grid.not_last_column
        self._edge = grid.everything & ~(inland << grid.width & inland >> grid.width)
        self._second_rank = grid.dilate(undecided ^ outside) & outside
        self._third_rank = grid.dilate(self._second_rank) & outside & ~self._second_rank
        self._density = (
            dilemma.odds[outside.bit_length() - 1] if outside else census.left / undecided.bit_count()
        )
        self._before = self._unknowns(census, undecided, 0)
        self._position = (
            self._density,
            1 - _squashed(outside.bit_count(), _SOME_OUTSIDE),
            1 - _squashed(census.layouts.bit_length(), _SOME_BITS),
            _lowest_risks(grid, census, undecided)[0],
            _squashed(self._before[2], _SOME_DOUBT),
        )
        self._near: dict[int, tuple[int, float]] = {}  # by guess: the squares within two, and their doubt

    def _unknowns(self, census: Census, doubtful: int, reached: int) -> list[float]:
        """From `more_density` to `more_coins`, as totals."""
        outside = census.outside
        walled = doubtful & ~(self._grid.dilate(outside & doubtful) | reached)
        edge = self._edge & ~reached
        usual = density = self._density
        outside_doubt = frontier_doubt = walled_doubt = edge_doubt = bargains = coins = 0.0
        for chance, box in census.odds:
            doubt, size = chance * (1 - chance), box.bit_count()
            if box == outside:
                density, outside_doubt = chance, doubt * size
                continue
            frontier_doubt += doubt * size
            if box & walled:
                walled_doubt += doubt * (box & walled).bit_count()
            if box & edge:
                edge_doubt += doubt * (box & edge).bit_count()
            if chance < usual:
                bargains += usual - chance
            if size == 2 and _COIN[0] < chance < _COIN[1] and not box & reached:
                coins += 1
        return [
            density,
            outside_doubt + frontier_doubt,
            frontier_doubt,
            walled_doubt,
            edge_doubt,
            bargains,
            coins,
        ]

    def guess(self, square: int) -> GuessTraits:
        """Of a square that has an undecided neighbour."""
        clues, census, odds, excused, _ = self._dilemma
        undecided, outside = census.undecided, census.outside
        neighbours = self._grid.neighbours(square)
        near = self._grid.dilate(neighbours) & undecided
        blank = least = 1.0
        mines = doubt = most = most_excused = 0.0
        for neighbour in squares(neighbours & undecided):
            chance = odds[neighbour]
            blank, mines, doubt = blank * (1 - chance), mines + chance, doubt + chance * (1 - chance)
            least, most = min(least, chance), max(most, chance)
            most_excused = max(most_excused, excused.get(neighbour, 0.0))
        bit = 1 << square
        return GuessTraits(
            *self._position,
            odds[square],
            excused.get(square, 0.0),
            outside >> square & 1,
            self._second_rank >> square & 1,
            self._third_rank >> square & 1,
            self._edge >> square & 1,
            0.0 if outside & bit else 1 / next(box for _, box in census.odds if box & bit).bit_count(),
            (neighbours & undecided).bit_count(),
            (neighbours & outside).bit_count(),
            (neighbours & clues.opened).bit_count(),
            blank,
            mines,
            doubt,
            least,
            most,
            most_excused,
            near.bit_count() / 8,
            (near & ~outside).bit_count() / 8,
        )

    def outcome(self, square: int, number: int, chance: float, after: Census) -> OutcomeTraits:
        """`number` counts only undecided neighbours, and `chance` is that of it if the square is safe."""
        grid, outside = self._grid, after.outside
        doubtful = after.undecided & ~(after.safe | after.mines)
        reached = grid.dilate(after.safe) & doubtful
        reached_odds = _sharing(after, reached) if reached else []
        useful, dry, never_blank = 0, 1.0, 1.0
        for safe in squares(after.safe & grid.dilate(reached)):
            if not is_mute(grid, after, doubtful, safe):
                around = grid.neighbours(safe) & doubtful
                unknown = (around & outside).bit_count()
                dry *= (unknown + _DRY[0]) / (unknown + _DRY[1])
                empty = full = 1.0
                for risk, box in reached_odds:
                    for _ in range((box & around).bit_count()):
                        empty, full = empty * (1 - risk), full * risk
                never_blank *= 1 - empty - full
                if (useful := useful + 1) == _ENOUGH_SAFE:
                    break
        first, second, third = _lowest_risks(grid, after, doubtful)
        stuck = float(not useful)
        excused_safe = excused_mines = 0.0
        for threatened, share in self._dilemma.excused.items():
            excused_safe += share * (after.safe >> threatened & 1)
            excused_mines += share * (after.mines >> threatened & 1)
        if square not in self._near:
            near = grid.dilate(grid.neighbours(square))
            self._near[square] = near, _doubt(_sharing(self._dilemma.census, near), near)
        near, doubt_near = self._near[square]
        near_odds = _sharing(after, near)
        now, before = self._unknowns(after, doubtful, reached), self._before
        return OutcomeTraits(
            chance,
            float(not number),
            _squashed(after.safe.bit_count(), _SOME_PROVEN),
            _squashed(after.mines.bit_count(), _SOME_PROVEN),
            stuck,
            useful / _ENOUGH_SAFE,
            1 / useful if useful else 0.0,
            dry,
            never_blank,
            _squashed(_doubt(reached_odds, ~outside), 1),
            _squashed((reached & outside).bit_count(), _ENOUGH_SAFE),
            first,
            second,
            third,
            stuck * first,
            stuck * second,
            dry * third,
            excused_safe,
            excused_mines,
            now[0] - before[0],
            now[1] - before[1],
            now[2] - before[2],
            now[3] - before[3],
            now[4] - before[4],
            now[5] - before[5],
            now[6] - before[6],
            _doubt(near_odds, near) - doubt_near,
            _doubt(near_odds, ~(outside | reached)),
        )
