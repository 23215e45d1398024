"""What two overlapping numbers prove, and the names that players give those patterns."""

from collections.abc import Iterator

from ..rules.grid import Grid, mask_of
from .numbers import Rule

_RULES_PER_SLICE = 200


def decisive_pairs(grid: Grid, rules: dict[int, Rule]) -> Iterator[tuple[int, int, int, int] | None]:
    """Each (lesser number's square, greater number's square, mines, safe squares), or None to pause.

    If the greater needs all its own squares besides the most that the lesser can share, then those are
    mines and the lesser's own squares are safe. Two numbers prove nothing else that one cannot.
    """
    width = grid.width
    offsets = {rows * width + columns for rows in range(3) for columns in range(-2, 3)}
    later = sorted(offset for offset in offsets if offset > 0)
    for done, (first, (first_mask, first_need)) in enumerate(rules.items(), 1):
        if not done % _RULES_PER_SLICE:
            yield None
        for offset in later:
            if (rule := rules.get(first + offset)) is None or not (shared := rule[0] & first_mask):
                continue
            first_own, second_own = first_mask ^ shared, rule[0] ^ shared
            if not (first_own or second_own):
                continue
            if rule[1] - first_need == second_own.bit_count():
                yield first, first + offset, second_own, first_own
            elif first_need - rule[1] == first_own.bit_count():
                yield first + offset, first, first_own, second_own


def name_pattern(grid: Grid, rules: dict[int, Rule], lesser: int, greater: int) -> tuple[str | None, int]:
    """The name of a decisive pair that stands side by side, and the whole line of numbers so named."""
    (column, row), (next_column, next_row) = grid.position(lesser), grid.position(greater)
    across, down = next_column - column, next_row - row
    if abs(across) + abs(down) != 1:
        return None, 0
    places = [(column + step * across, row + step * down) for step in range(4)]
    line = [y * grid.width + x for x, y in places if 0 <= x < grid.width and 0 <= y < grid.height]
    needs = [rules[square][1] if square in rules else 0 for square in line]

    def ends_in_pair(length: int) -> bool:
        two, one = rules[line[length - 2]][0], rules[line[length - 1]][0]
        return (two & ~one).bit_count() == 1

    for pattern in ([1, 2, 2, 1], [1, 2, 1], [1, 2], [1, 1]):
        length = len(pattern)
        if needs[:length] == pattern and (length == 2 or ends_in_pair(length)):
            return "-".join(map(str, pattern)), mask_of(line[:length])
    return None, 0
