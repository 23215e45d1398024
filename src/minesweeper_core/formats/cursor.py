"""Reads big-endian fields from a binary file, and never past its end."""

import struct

from ..messages import InputError
from .recording import cut_short, damaged


class Cursor:
    def __init__(self, format_name: str, data: bytes, at: int = 0) -> None:
        self.format_name = format_name
        self.data = data
        self.at = at
        self.end = len(data)

    def skip(self, count: int) -> int:
        """Step over some bytes, and say where they start."""
        if self.at + count > self.end:
            raise cut_short(self.format_name) if self.end == len(self.data) else self.damaged()
        self.at += count
        return self.at - count

    def take(self, count: int) -> bytes:
        return self.data[self.skip(count) : self.at]

    def number(self, size: int = 1) -> int:
        return int.from_bytes(self.take(size))

    def fields(self, layout: str) -> tuple[int, ...]:
        """Integers, laid out in the notation of `struct`."""
        return struct.unpack_from(layout, self.data, self.skip(struct.calcsize(layout)))

    def pairs(self, count: int) -> list[tuple[int, int]]:
        data = self.take(2 * count)
        return list(zip(data[::2], data[1::2], strict=True))

    def string(self) -> bytes:
        """The bytes before the next zero."""
        zero = self.data.find(0, self.at, self.end)
        return self.take((self.end if zero < 0 else zero) - self.at + 1)[:-1]

    def section(self, length: int) -> "Cursor":
        """A cursor over the next bytes alone."""
        section = Cursor(self.format_name, self.data, self.skip(length))
        section.end = self.at
        return section

    def damaged(self, back: int = 0) -> InputError:
        return damaged(self.format_name, self.at - back)
