"""Pixels, and arithmetic on all of them at once: each byte is one lane of a big integer."""

from functools import lru_cache
from typing import NamedTuple

from ..messages import InputError, msg
from ..work import Work

MOST_MEGAPIXELS = 40
_MOST_KEPT = 15_000_000  # pixels. A larger picture is halved as it arrives; a 5K screen is not
_BAND = 250_000  # pixels that arrive at once
_SHORTEST_SIDE, _MOST_OBLONG = 30, 100


def check_size(width: int, height: int) -> None:
    if width * height > MOST_MEGAPIXELS * 1_000_000:
        raise too_large()
    if min(width, height) < max(_SHORTEST_SIDE, max(width, height) / _MOST_OBLONG):
        raise InputError(
            msg("A picture of {width} × {height} pixels has no room for a board.", width=width, height=height)
        )


def too_large() -> InputError:
    return InputError(
        msg("This picture is larger than the limit of {most} megapixels.", most=MOST_MEGAPIXELS)
    )


def undecodable(format_name: str | None) -> InputError:
    """For a file that the decoder refused, and whose first bytes are those of that format."""
    if format_name is None:
        return InputError(msg("This file is not a picture that can be read. Use a PNG or JPEG."))
    if format_name in ("HEIC", "AVIF"):  # only some decoders have these
        return InputError(
            msg("This {format} picture cannot be decoded here. Save it as a PNG or JPEG.", format=format_name)
        )
    return InputError(msg("This {format} picture is damaged.", format=format_name))


@lru_cache(maxsize=8)
def lanes(byte: int, count: int) -> int:
    return int.from_bytes(bytes([byte]) * count, "little")


def average(one: bytes, other: bytes) -> bytes:
    first, second = int.from_bytes(one, "little"), int.from_bytes(other, "little")
    mean = (first & second) + ((first ^ second) >> 1 & lanes(0x7F, len(one)))
    return mean.to_bytes(len(one), "little")


def _halved_row(upper: bytes, lower: bytes) -> bytes:
    both = average(upper, lower)
    return average(both[:-1:2], both[1::2])


class Area(NamedTuple):
    """In pixels. `right` and `bottom` are just outside."""

    left: int
    top: int
    right: int
    bottom: int

    @property
    def size(self) -> tuple[int, int]:
        return max(self.right - self.left, 0), max(self.bottom - self.top, 0)

    @property
    def pixels(self) -> int:
        return self.size[0] * self.size[1]

    def widened(self, by: int) -> "Area":
        return Area(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def within(self, other: "Area") -> "Area":
        return Area(*map(max, self[:2], other[:2]), *map(min, self[2:], other[2:]))


class Plane(NamedTuple):
    """One colour of a picture, a byte a pixel."""

    width: int
    data: bytes

    @classmethod
    def cut(cls, rows: list[bytes], area: Area) -> "Plane":
        return cls(
            area.size[0], b"".join([row[area.left : area.right] for row in rows[area.top : area.bottom]])
        )

    @property
    def height(self) -> int:
        return len(self.data) // self.width

    def transposed(self) -> "Plane":
        return Plane(self.height, b"".join([self.data[x :: self.width] for x in range(self.width)]))


class Picture:
    """A decoder fills it band by band, unscaled. So the page and the command read the same pixels."""

    def __init__(self, width: int, height: int) -> None:
        check_size(width, height)
        self.scale = 2 if width * height > _MOST_KEPT else 1  # how many of the file's pixels make one here
        self.area = Area(0, 0, width // self.scale, height // self.scale)
        self._file_width = width
        self._levels: list[list[list[bytes]]] = [[[], [], []]]

    def next_band(self) -> Area | None:
        """The file's pixels to `add` next. None once it has them all."""
        top, rows = len(self._levels[0][0]) * self.scale, 2 * (_BAND // self._file_width // 2 + 1)
        bottom = min(top + rows, self.area.bottom * self.scale)
        return Area(0, top, self._file_width, bottom) if top < bottom else None

    def add(self, rgba: bytes) -> None:
        step = 4 * self._file_width
        for colour, kept in enumerate(self._levels[0]):
            rows = [rgba[at + colour : at + step : 4] for at in range(0, len(rgba), step)]
            kept += rows if self.scale == 1 else map(_halved_row, rows[::2], rows[1::2])

    def halved(self, times: int) -> Work[list[list[bytes]]]:
        """The rows of each colour, after halving the picture that often."""
        while len(self._levels) <= times:
            level: list[list[bytes]] = []
            for rows in self._levels[-1]:
                level.append([])
                for upper, lower in zip(rows[::2], rows[1::2], strict=False):
                    level[-1].append(_halved_row(upper, lower))
                    yield None
            self._levels.append(level)
        return self._levels[times]
