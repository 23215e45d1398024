"""Portable random numbers (the SplitMix64 algorithm): one seed gives one sequence on every Python."""

from functools import lru_cache

_RANGE = 1 << 64
_MASK = _RANGE - 1
_GAMMA = 0x9E3779B97F4A7C15
_FIRST_MIX = 0xBF58476D1CE4E5B9
_SECOND_MIX = 0x94D049BB133111EB


class Chance:
    def __init__(self, seed: int) -> None:
        self._state = seed & _MASK

    def bits64(self) -> int:
        value = self._state = (self._state + _GAMMA) & _MASK
        value = (value ^ value >> 30) * _FIRST_MIX & _MASK
        value = (value ^ value >> 27) * _SECOND_MIX & _MASK
        return value ^ value >> 31

    def bits(self, count: int) -> int:
        """Enough words of `bits64` for `count` bits, the first of them lowest, worked out together."""
        words = (count + 63) // 64
        ones, steps, lanes = _lanes(words)
        result = 0
        # A product needs 128 bits, so one pass makes the even words and another the odd ones.
        for odd in (0, 1):
            value = (self._state + odd * _GAMMA & _MASK) * ones + steps & lanes
            value = ((value ^ value >> 30) & lanes) * _FIRST_MIX & lanes
            value = ((value ^ value >> 27) & lanes) * _SECOND_MIX & lanes
            result |= ((value ^ value >> 31) & lanes) << 64 * odd
        self._state = self._state + words * _GAMMA & _MASK
        return result & (1 << 64 * words) - 1

    def below(self, bound: int) -> int:
        """A number from 0 to `bound - 1`, each equally likely."""
        fair = _RANGE - _RANGE % bound
        while (value := self.bits64()) >= fair:
            pass
        return value % bound


@lru_cache(maxsize=8)
def _lanes(words: int) -> tuple[int, int, int]:
    """A lane of 128 bits for every other word, holding: 1, its distance from the state, its mask."""
    even = range(0, words, 2)
    ones = sum(1 << 64 * word for word in even)
    return ones, sum(((word + 1) * _GAMMA & _MASK) << 64 * word for word in even), ones * _MASK
