"""One square of a picture: its pixels at a fixed size, its background, and the ink on that."""

from math import sqrt
from operator import itemgetter
from typing import NamedTuple

from ..work import finish
from .lattice import Axis, Lattice
from .picture import Picture, average

SIDE = 16
_AREA = SIDE * SIDE
FULL_INK = 63
_FAINTEST_INK = 15  # summed over the three colours
_RING = itemgetter(*(y * SIDE + x for y in range(2, 14) for x in range(2, 14) if {x, y} & {2, 13}))
_MIDDLE = itemgetter(*(y * SIDE + x for y in range(4, 12) for x in range(4, 12)))
_BORDERS = [
    [itemgetter(*(at * step + along * other for along in range(4, 12))) for at in (0, 1, 14, 15)]
    for step, other in ((1, SIDE), (SIDE, 1))
]


class Look(NamedTuple):
    """A square without its glyph: its colour, and how light and dark its borders get on each axis."""

    colour: tuple[int, ...]
    borders: tuple[float, ...]

    def colour_distance(self, other: "Look") -> float:
        return sum(abs(ours - theirs) for ours, theirs in zip(self.colour, other.colour, strict=True)) / 3

    def distance(self, other: "Look") -> float:
        borders = sum(abs(ours - theirs) for ours, theirs in zip(self.borders, other.borders, strict=True))
        return self.colour_distance(other) + 2 * borders


def halvings(lattice: Lattice) -> int:
    """How often the picture is halved before its squares are sampled."""
    return max(int(min(lattice.across.pitch, lattice.down.pitch) / (SIDE + 1)).bit_length() - 1, 0)


def sample(picture: Picture, lattice: Lattice, column: int, row: int) -> bytes:
    """SIDE by SIDE pixels of red, then of green, then of blue. Each is the mean of four."""
    level = halvings(lattice)
    planes = finish(picture.halved(level))
    xs = _sample_offsets(lattice.across, column, level, len(planes[0][0]))
    ys, pick = _sample_offsets(lattice.down, row, level, len(planes[0])), itemgetter(*xs)
    upper, lower = (
        b"".join([bytes(pick(rows[y])) for rows in planes for y in ys[first::2]]) for first in (0, 1)
    )
    both = average(upper, lower)
    return average(both[::2], both[1::2])


def _sample_offsets(axis: Axis, number: int, level: int, length: int) -> list[int]:
    first, step = axis.edge(number) / (1 << level), axis.pitch / (2 * SIDE << level)
    taps = [int(first + step * (at + 0.5)) for at in range(2 * SIDE)]
    return taps if taps[0] >= 0 and taps[-1] < length else [min(max(tap, 0), length - 1) for tap in taps]


def _colours(pixels: bytes) -> list[bytes]:
    return [pixels[at : at + _AREA] for at in range(0, 3 * _AREA, _AREA)]


def look_of(pixels: bytes) -> Look:
    colours = _colours(pixels)
    background = tuple(sorted(_RING(each))[22] for each in colours)
    borders = []
    for lines in _BORDERS:
        steps = [sum(sum(line(each)) for each in colours) / 24 - sum(background) / 3 for line in lines]
        # How strong a thin line comes out depends on where the pixels fall, so the root is taken.
        borders += [sqrt(max(max(steps) - 1, 0)), sqrt(max(-min(steps) - 1, 0))]
    return Look(background, tuple(borders))


def ink_of(pixels: bytes, look: Look) -> list[int] | None:
    """For each pixel, how far it is from the background, and how far in hue. None where there is no glyph."""
    colours, (red, green, blue) = _colours(pixels), look.colour
    middle = zip(*map(_MIDDLE, colours), strict=True)
    strongest = sorted([abs(r - red) + abs(g - green) + abs(b - blue) for r, g, b in middle])[-3]
    if strongest < _FAINTEST_INK:
        return None
    scale = 0.75 * FULL_INK / strongest
    ink: list[int] = []
    for r, g, b in zip(*colours, strict=True):
        r, g, b = r - red, g - green, b - blue
        ink += (int((abs(r) + abs(g) + abs(b)) * scale), int((abs(r - g) + abs(g - b)) * scale / 2))
    return [each if each < FULL_INK else FULL_INK for each in ink]
