"""Scores a guess by what each number that it could show would leave.

A score is about the chance of winning, relative to a guess that is safe and ends all trouble. The weights
are a least-squares fit to the difference in wins between rival guesses, each played out on the same Expert
boards. After changing one, measure with `benchmarks.win_rate` on new seeds.
"""

from ..rules.grid import Grid, squares
from ..work import Work
from .budget import Meter, OutOfSteps
from .census import Cache, Census, suppose

_EXCUSED = 0.83  # the worth of risk that a 50/50 would bring anyway
_SECOND_RANK = 0.017  # the cost of a square just behind the frontier
_DOUBT = 0.02  # the cost of the board's variance, summed over its squares
# With no useful safe square, the costs of the two lowest risks.
_STUCK = 0.6, 0.53
# With some: the lowest risk is shared among them, less a rebate, and the third counts if they reveal little.
_FEW, _REBATE, _DRY = 0.5, 0.21, 0.36
_ENOUGH_SAFE = 8

_MOST_CANDIDATES = 16
_TOLERANCE = 0.85
_RARE = 0.002  # numbers this unlikely hardly change a score
_BEST_OUTCOME = 1.04  # few numbers score more, so a guess that would need more is dropped half-way


def _is_mute(grid: Grid, census: Census, doubtful: int, square: int) -> bool:
    """A quick test, which misses some, that the square's number is known already."""
    around = grid.neighbours(square) & doubtful
    if not around:
        return True
    around |= doubtful & 1 << square
    if around & census.outside:
        return False
    for region in census.regions:
        if region.squares & around == around:
            if len(region.ways) == 1 and region.squares & doubtful == around:
                return True
            return any(mask & doubtful == around for mask, _ in region.rules)
    return False


def _doubt(census: Census) -> float:
    total = 0.0
    for chance, box in census.odds:
        total += chance * (1 - chance) * box.bit_count()
    return total


def _lowest_risks(grid: Grid, census: Census, doubtful: int) -> list[float]:
    """The three lowest among squares worth guessing."""
    risks: list[float] = []
    for chance, box in sorted(census.odds):
        if box == census.outside:
            return [*risks, chance, chance, chance][:3]
        for square in squares(box):
            if not _is_mute(grid, census, doubtful, square):
                risks.append(chance)
                if len(risks) == 3:
                    return risks
    return [*risks, 0.5, 0.5, 0.5][:3]


def _trouble(grid: Grid, census: Census) -> float:
    """What the position after a guess takes from its score."""
    doubtful = census.undecided & ~(census.safe | census.mines)
    if not doubtful:
        return 0.0
    useful, dry = 0, 1.0
    for square in squares(census.safe & grid.dilate(doubtful)):
        if not _is_mute(grid, census, doubtful, square):
            # The more unknown squares a new number touches, the less it is likely to prove.
            unknown = (grid.neighbours(square) & doubtful & census.outside).bit_count()
            dry *= (unknown + 0.5) / (unknown + 2.5)
            if (useful := useful + 1) == _ENOUGH_SAFE:
                break
    first, second, third = _lowest_risks(grid, census, doubtful)
    if not useful:
        return _STUCK[0] * first + _STUCK[1] * second
    return (_FEW / useful - _REBATE) * first + _DRY * dry * third


def _candidates(grid: Grid, census: Census, odds: dict[int, float], excused: dict[int, float]) -> list[int]:
    """The squares worth a closer look, by a first impression: safe, and with few unknown neighbours."""
    undecided, outside = census.undecided, census.outside
    near = grid.dilate(undecided ^ outside)
    # Far from the numbers, squares with as many neighbours are alike, so one or two stand for all.
    far = undecided & ~near
    inland = grid.not_first_column & grid.not_last_column
    enclosed = far & inland << grid.width & inland >> grid.width & ~grid.dilate(grid.everything ^ undecided)
    alike = [0] * 9
    ranked = []
    for square in squares(undecided ^ enclosed | enclosed & -enclosed):
        around = grid.neighbours(square) & undecided
        touching = around.bit_count()
        if far >> square & 1:
            alike[touching] += 1
            if alike[touching] > (2 if touching <= 3 else 1):
                continue
        if not _is_mute(grid, census, undecided, square):
            promise = (
                1 + _EXCUSED * excused.get(square, 0) - 0.0125 * touching - 0.04 * (outside >> square & 1)
            )
            ranked.append((-(1 - odds[square]) * promise, square))
    ranked.sort()
    return [square for rank, square in ranked[:_MOST_CANDIDATES] if rank <= _TOLERANCE * ranked[0][0]]


def promising_guess(
    grid: Grid, census: Census, odds: dict[int, float], excused: dict[int, float], meter: Meter, cache: Cache
) -> Work[int | None]:
    """The square with the best score among those that the budget reaches. None if none tells anything."""
    undecided = census.undecided
    second_rank = grid.dilate(undecided ^ census.outside) & census.outside
    doubt = _doubt(census)
    candidates = _candidates(grid, census, odds, excused)
    best, best_score = None, 0.0
    try:
        for square in candidates:
            unseen = 1 - odds[square]
            score = unseen * (_EXCUSED * excused.get(square, 0) - _SECOND_RANK * (second_rank >> square & 1))
            around = grid.neighbours(square) & undecided
            outcomes = 0
            for number in range(around.bit_count() + 1):
                if score + unseen * _BEST_OUTCOME <= best_score:
                    break
                if unseen < _RARE:
                    score += unseen
                    unseen = 0
                    break
                after = yield from suppose(census, meter, cache, safe=1 << square, rule=(around, number))
                if after is not None:
                    chance = after.layouts / census.layouts
                    unseen -= chance
                    outcomes += 1
                    score += chance * (1 - _trouble(grid, after) - _DOUBT * (_doubt(after) - doubt))
                    if meter.spend(60 + len(after.odds)):
                        yield None
            if outcomes > 1 and unseen < _RARE and score > best_score:
                best, best_score = square, score
    except OutOfSteps:
        return candidates[0] if best is None else best
    return best
