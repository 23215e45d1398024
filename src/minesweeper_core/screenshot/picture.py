"""Pixels, and arithmetic on all of them at once: each byte is one lane of a big integer."""

from functools import lru_cache
from math import sqrt
from typing import NamedTuple

from ..messages import InputError, msg
from ..work import Work

MOST_MEGAPIXELS = 40
_WORKING_PIXELS = 1_200_000
_SHORTEST_SIDE = 30


def working_size(width: int, height: int) -> tuple[int, int]:
    """The size to which the decoder should scale a picture. It refuses one that is too large or small."""
    if width * height > MOST_MEGAPIXELS * 1_000_000:
        raise too_large()
    scale = min(sqrt(_WORKING_PIXELS / max(width * height, 1)), 1)
    if min(width, height) * scale < _SHORTEST_SIDE:
        raise no_board()
    return round(width * scale), round(height * scale)


def too_large() -> InputError:
    return InputError(
        msg("This picture is larger than the limit of {most} megapixels.", most=MOST_MEGAPIXELS)
    )


def no_board() -> InputError:
    return InputError(msg("No Minesweeper board was found in this picture. It needs at least a few numbers."))


def damaged() -> InputError:
    return InputError(msg("This picture is damaged, or is not a PNG, JPEG or WebP."))


@lru_cache(maxsize=8)
def lanes(byte: int, count: int) -> int:
    return int.from_bytes(bytes([byte]) * count, "little")


def average(one: bytes, other: bytes) -> bytes:
    first, second = int.from_bytes(one, "little"), int.from_bytes(other, "little")
    mean = (first & second) + ((first ^ second) >> 1 & lanes(0x7F, len(one)))
    return mean.to_bytes(len(one), "little")


class Plane(NamedTuple):
    """One colour of a picture, a byte a pixel."""

    width: int
    data: bytes

    @property
    def height(self) -> int:
        return len(self.data) // self.width

    def rows(self) -> list[bytes]:
        return [self.data[at : at + self.width] for at in range(0, len(self.data), self.width)]

    def transposed(self) -> "Plane":
        return Plane(self.height, b"".join([self.data[x :: self.width] for x in range(self.width)]))


class Picture:
    def __init__(self, width: int, height: int, rgba: bytes) -> None:
        if not rgba or len(rgba) != 4 * width * height:
            raise damaged()
        self.width, self.height = width, height
        self.planes = [Plane(width, rgba[colour::4]) for colour in range(3)]
        self._levels = [[plane.rows() for plane in self.planes]]

    def halved(self, times: int) -> Work[list[list[bytes]]]:
        """The rows of each colour, after halving the picture that often."""
        while len(self._levels) <= times:
            level: list[list[bytes]] = []
            for rows in self._levels[-1]:
                level.append([])
                for upper, lower in zip(rows[::2], rows[1::2], strict=False):
                    both = average(upper, lower)
                    level[-1].append(average(both[:-1:2], both[1::2]))
                    yield None
            self._levels.append(level)
        return self._levels[times]
