"""What the coach says at one time: a few sentences, and the marks on the board that they speak of."""

from typing import NamedTuple

from ..messages import Message
from ..rules.grid import squares

LONGEST = 200  # characters of English that fit on a phone beside the board


class Remark(NamedTuple):
    """`marks` gives a square's "clue" (ring), "safe" (tick), "mine", "guess" (star) or "area" (dashes)."""

    sentences: tuple[Message, ...]
    marks: dict[int, str]

    def __str__(self) -> str:
        return " ".join(map(str, self.sentences))

    @property
    def fits(self) -> bool:
        return len(str(self)) <= LONGEST


def remark(
    *sentences: Message, clue: int = 0, safe: int = 0, mine: int = 0, guess: int = 0, area: int = 0
) -> Remark:
    """Each mark is given as a mask. Dashes win a square, since the sentence needs them to be understood."""
    layers = {"clue": clue, "safe": safe, "mine": mine, "guess": guess, "area": area}
    return Remark(sentences, {square: name for name, mask in layers.items() for square in squares(mask)})


def percent(chance: float) -> int:
    """Rounded, but never to a certainty."""
    return min(max(round(100 * chance), 1), 99)
