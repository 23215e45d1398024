"""Portable random numbers (the SplitMix64 algorithm): one seed gives one sequence on every Python."""

_RANGE = 1 << 64
_MASK = _RANGE - 1


class Chance:
    def __init__(self, seed: int) -> None:
        self._state = seed & _MASK

    def bits64(self) -> int:
        value = self._state = (self._state + 0x9E3779B97F4A7C15) & _MASK
        value = (value ^ value >> 30) * 0xBF58476D1CE4E5B9 & _MASK
        value = (value ^ value >> 27) * 0x94D049BB133111EB & _MASK
        return value ^ value >> 31

    def bits(self, count: int) -> int:
        """At least `count` random bits: whole words, the first of them lowest."""
        value = 0
        for shift in range(0, count, 64):
            value |= self.bits64() << shift
        return value

    def below(self, bound: int) -> int:
        """A number from 0 to `bound - 1`, each equally likely."""
        fair = _RANGE - _RANGE % bound
        while (value := self.bits64()) >= fair:
            pass
        return value % bound
