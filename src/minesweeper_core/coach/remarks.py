"""What the coach says at one time: a few sentences, and the marks on the board that they speak of."""

from typing import NamedTuple

from ..messages import Message
from ..rules.grid import mask_of, squares

LONGEST = 200  # characters of English that fit on a phone beside the board


class Remark(NamedTuple):
    """`marks` gives a square's "clue" (ring), "safe" (tick), "mine", "guess" (star) or "area" (dashes).

    `mines` are the proven mines that it shows, each by its flag or else by a mark. `goal` has the squares
    that it is there to prove. One that another opening would make untrue has the opened mask in `only_at`.
    """

    sentences: tuple[Message, ...]
    marks: dict[int, str]
    mines: int = 0
    goal: int = 0
    only_at: int | None = None
    known_mines: int = 0  # those of `mines` that were proven before this remark

    def __str__(self) -> str:
        return " ".join(map(str, self.sentences))

    @property
    def fits(self) -> bool:
        return len(str(self)) <= LONGEST

    def marked(self, name: str) -> int:
        return mask_of(square for square, mark in self.marks.items() if mark == name)


def remark(
    *sentences: Message, clue: int = 0, safe: int = 0, mine: int = 0, guess: int = 0, area: int = 0
) -> Remark:
    """Each mark is given as a mask. Dashes win a square, since the sentence needs them to be understood.

    A sentence that `counts` a mark is made singular or plural by the marks that show.
    """
    layers = {"clue": clue, "safe": safe, "mine": mine, "guess": guess, "area": area}
    marks = {square: name for name, mask in layers.items() for square in squares(mask)}

    def agreeing(sentence: Message) -> Message:
        if (counted := sentence.values.get("counts")) is None:
            return sentence
        return sentence._replace(
            values={**sentence.values, "count": sum(mark == counted for mark in marks.values())}
        )

    return Remark(tuple(map(agreeing, sentences)), marks)


def percent(chance: float) -> int:
    """A chance as a whole percentage from 1 to 99, so that rounding never shows a certainty."""
    return min(max(round(100 * chance), 1), 99)
