"""What one or two numbers prove, found for the whole board at once by one who knows the mines.

A square is *undecided* until it is proved safe, and so opened, or proved a mine. Each rule takes the
undecided squares and returns those still undecided. No rule's proof depends on a square that it leaves
undecided, so such squares can be changed later without undoing it. Repair relies on that.
"""

from .effort import STEPS_BETWEEN_PAUSES, Effort
from .field import Field

_ROUNDS_FOR_PAIRS = 8
_OFFSETS = (-2, -1, 0, 1, 2)


def find_deductions(
    field: Field, mines: int, undecided: int, *, pairs: bool, trail: list[int] | None = None
) -> Effort[int]:
    """Apply the one-number rule, and with `pairs` the two-number rule, until neither finds more.

    `trail` gains the undecided squares as they were before each round that decided some.
    """
    stride = field.stride
    safe = field.everything ^ mines
    rounds, most_rounds = 0, STEPS_BETWEEN_PAUSES // field.round_steps
    while hidden_safe := undecided & safe:
        # A number that sees only mines, or only safe squares, among its undecided neighbours shows which.
        # The dilations are written out because this loop is most of the generator's time.
        hidden_mines = undecided ^ hidden_safe
        wide = hidden_safe | hidden_safe << 1 | hidden_safe >> 1
        sees_safe = wide | wide << stride | wide >> stride
        wide = hidden_mines | hidden_mines << 1 | hidden_mines >> 1
        sees_mine = wide | wide << stride | wide >> stride
        # The numbers whose undecided neighbours are all safe, or all mines.
        telling = (sees_safe ^ sees_mine) & (safe ^ hidden_safe)
        if telling:
            wide = telling | telling << 1 | telling >> 1
            decided = (wide | wide << stride | wide >> stride) & undecided
        elif pairs:
            rounds += _ROUNDS_FOR_PAIRS
            if not (decided := _shown_by_pairs(stride, safe, hidden_safe, hidden_mines, sees_mine)):
                break
        else:
            break
        if trail is not None:
            trail.append(undecided)
        undecided ^= decided
        rounds += 1
        if rounds >= most_rounds:
            yield rounds * field.round_steps
            rounds = 0
    yield (rounds + 1) * field.round_steps
    return undecided


def proved_by_pairs(field: Field, mines: int, undecided: int) -> int:
    """All that one round of the two-number rule decides, where no single number decides anything."""
    safe, hidden_mines = field.everything ^ mines, undecided & mines
    return _shown_by_pairs(field.stride, safe, undecided & safe, hidden_mines, field.dilate(hidden_mines))


def _shown_by_pairs(stride: int, safe: int, hidden_safe: int, hidden_mines: int, sees_mine: int) -> int:
    """The squares that two numbers decide, when no single number decides any.

    If all that only the first sees are mines and all that only the second sees are safe, their difference
    is as large as it can be, which shows both. Two numbers can prove nothing else.
    """
    numbers = (safe ^ hidden_safe) & sees_mine
    first_by_column, first_by_row = _clear_behind(stride, numbers, hidden_safe)
    second_by_column, second_by_row = _clear_behind(stride, numbers, hidden_mines)
    by_column, by_row = [0] * 5, [0] * 5
    for down in _OFFSETS:
        first, second = first_by_row[down], second_by_row[-down]
        if not (first and second):
            continue
        for across in _OFFSETS:
            distance = down * stride + across
            partners = second & second_by_column[-across]
            found = partners >> distance if distance > 0 else partners << -distance
            found &= first & first_by_column[across]
            if found and distance:
                partners = found << distance if distance > 0 else found >> -distance
                by_column[across] |= found
                by_row[down] |= found
                by_column[-across] |= partners
                by_row[-down] |= partners
    columns, rows = _behind(by_column, 1), _behind(by_row, stride)
    shown = columns | columns << stride | columns >> stride | rows | rows << 1 | rows >> 1
    return shown & (hidden_safe | hidden_mines)


def _clear_behind(stride: int, numbers: int, mask: int) -> tuple[list[int], list[int]]:
    """The numbers that see none of `mask` in the columns, and in the rows, that a partner cannot see.

    Each list is indexed by the offset to the partner, from -2 to 2.
    """
    lists = []
    for along, step in ((stride, 1), (1, stride)):
        lines = mask | mask << along | mask >> along
        before = numbers ^ numbers & lines << step
        after = numbers ^ numbers & lines >> step
        lists.append([numbers, before, before ^ before & lines, after ^ after & lines, after])
    return lists[0], lists[1]


def _behind(by_offset: list[int], step: int) -> int:
    """The middles of the lines of three that each number sees and its partner does not."""
    return (
        (by_offset[1] | by_offset[2]) >> step
        | (by_offset[-1] | by_offset[-2]) << step
        | by_offset[2]
        | by_offset[-2]
    )


def has_coin_toss(field: Field, mines: int) -> bool:
    """Whether two squares side by side, or a block of four, could swap contents with no number changing.

    Such a board needs a guess from any start that is a blank.
    """
    stride = field.stride
    safe = field.everything ^ mines
    across = mines & safe >> 1 | safe & mines >> 1
    columns = safe | safe << stride | safe >> stride
    if across & ~(columns << 1 | columns >> 2):
        return True
    down = mines & safe >> stride | safe & mines >> stride
    rows = safe | safe << 1 | safe >> 1
    if down & ~(rows << stride | rows >> 2 * stride):
        return True
    corners = safe << 1 | safe >> 2
    return bool(across & down & across >> stride & ~(corners << stride | corners >> 2 * stride))
