"""Random choices among the squares of a mask, exactly uniform."""

from .chance import Chance

_PRECISION = 4


def pick(mask: int, chance: Chance) -> int:
    """One square of a mask that has some, as a mask."""
    rank = chance.below(mask.bit_count())
    position = 0
    while half := mask.bit_length() >> 1:
        low = mask & (1 << half) - 1
        count = low.bit_count()
        if rank < count:
            mask = low
        else:
            mask >>= half
            position += half
            rank -= count
    return 1 << position


def pick_some(mask: int, count: int, chance: Chance) -> int:
    """`count` squares of a mask, or all if it has fewer. Quick for a few."""
    rest = mask
    for _ in range(min(count, mask.bit_count())):
        rest ^= pick(rest, chance)
    return mask ^ rest


def scatter(free: int, count: int, chance: Chance) -> int:
    """`count` squares of `free`. Quick when `free` is most of a board.

    Random words mark about the right fraction, then single squares are added or removed. Neither step
    favours a square, so every set of that many is equally likely.
    """
    room, length = free.bit_count(), free.bit_length()
    if 2 * count > room:
        return free ^ scatter(free, room - count, chance)
    fraction = (count << _PRECISION) // room if count else 0
    chosen = 0
    for digit in range(_PRECISION):
        if fraction >> digit & 1:
            chosen |= chance.bits(length)
        elif chosen:
            chosen &= chance.bits(length)
    chosen &= free
    missing = count - chosen.bit_count()
    candidates = free ^ chosen if missing > 0 else chosen
    untouched = candidates
    missing = abs(missing)
    positions = (1 << length.bit_length()) - 1
    while missing:
        # One word holds four positions of 16 bits. Those that miss the candidates are passed over.
        word = chance.bits64()
        for shift in (0, 16, 32, 48):
            square = 1 << (word >> shift & positions)
            if missing and untouched & square:
                untouched ^= square
                missing -= 1
    return chosen ^ candidates ^ untouched
