"""A slow, plain checker of which logic proves a square. It shares no code with the solver or the coach."""

from collections.abc import Callable, Iterator
from itertools import permutations

Place = tuple[int, int]
Known = dict[Place, int]  # 1 for a mine, 0 for a safe square
Rules = dict[Place, tuple[set[Place], int]]  # a number's undecided squares, and the mines in them

ORDER = ["1-1", "1-2", "1-2-1", "1-2-2-1", "two-numbers"]


class Position:
    def __init__(self, rows: str, total: int) -> None:
        shown = {(x, y): each for y, row in enumerate(rows.split()) for x, each in enumerate(row)}
        self.total = total
        self.hidden = {place for place, each in shown.items() if each == "."}
        self.numbers = {
            (x, y): ({(x + a, y + b) for a in (-1, 0, 1) for b in (-1, 0, 1)} & self.hidden, int(each))
            for (x, y), each in shown.items()
            if each != "."
        }

    def rules(self, known: Known) -> Rules:
        return {
            place: (around - known.keys(), number - sum(known.get(each, 0) for each in around))
            for place, (around, number) in self.numbers.items()
            if around - known.keys()
        }

    def by_one_number(self, known: Known) -> Known:
        for free, need in self.rules(known).values():
            if need in (0, len(free)):
                return self.by_one_number(known | dict.fromkeys(free, int(need > 0)))
        return known

    def pairs(self, known: Known) -> Iterator[tuple[str, Known]]:
        rules = self.rules(known)
        for (one, (ones, need)), (other, (others, more)) in permutations(rules.items(), 2):
            if ones & others and ones != others and more - need == len(others - ones):
                yield (
                    _name(rules, one, other),
                    dict.fromkeys(ones - others, 0) | dict.fromkeys(others - ones, 1),
                )

    def by_pairs(self, known: Known) -> Known:
        for _, found in self.pairs(known):
            return self.by_pairs(self.by_one_number(known | found))
        return known

    def fits(self, known: Known, counting: bool) -> bool:
        """Whether some layout agrees with the numbers, with `known` and, if `counting`, with the total."""
        waiting = []
        for around, number in self.numbers.values():
            free, need = around - known.keys(), number - sum(known.get(each, 0) for each in around)
            if not 0 <= need <= len(free):
                return False
            if free:
                waiting.append((min(need, len(free) - need), len(free), min(free)))
        if counting and not 0 <= self.total - sum(known.values()) <= len(self.hidden) - len(known):
            return False
        return not waiting or any(self.fits(known | {min(waiting)[2]: mine}, counting) for mine in (0, 1))

    def logic(self, targets: set[Place] | None = None) -> str:
        """The simplest that proves all the targets safe, or without them any square. It may be "chain"."""

        def enough(known: Known) -> bool:
            return all(known.get(each) == 0 for each in targets) if targets else 0 in known.values()

        easy = self.by_one_number({})
        if enough(easy):
            return "one-number"
        pairs = sorted(self.pairs(easy), key=lambda pair: ORDER.index(pair[0]))
        readings: list[Callable[[Known], Known]] = [dict] * bool(targets)
        for reading in [*readings, self.by_one_number]:
            for name, found in pairs:
                if enough(reading(easy | found)):
                    return name
        if enough(known := self.by_pairs(easy)):
            return "chain"
        for name, counting in (("several-numbers", False), ("mine-count", True)):
            asked = (targets or self.hidden) - known.keys()
            if enough(known | {each: 0 for each in asked if not self.fits(known | {each: 1}, counting)}):
                return name
        return "guess"


def _name(rules: Rules, one: Place, other: Place) -> str:
    across, down = other[0] - one[0], other[1] - one[1]
    line = [rules.get((one[0] + step * across, one[1] + step * down), (set(), 0)) for step in range(4)]
    for length in (4, 3, 2) if abs(across) + abs(down) == 1 else ():
        name = "-".join(str(need) for _, need in line[:length])
        if name in ORDER and (length == 2 or len(line[length - 2][0] - line[length - 1][0]) == 1):
            return name
    return "two-numbers"
