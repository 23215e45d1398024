"""Names a glyph, by a small convolutional network. tools/screenshots/train.py makes its weights."""

import struct
from collections.abc import Callable, Sequence
from functools import cache
from math import exp
from operator import itemgetter, mul
from pkgutil import get_data
from typing import NamedTuple

from .cells import SIDE

# After the digits: a flag or mine; a square under a pen's line or a solver's mark; and anything that is
# not one square, such as text or a frame.
PLAIN, MARK, DRAWN_ON, OTHER = 0, 9, 10, 11
# Each layer's window, stride and count of outputs. A window as wide as its input is an ordinary layer.
SHAPE = ((4, 2, 16), (3, 2, 48), (3, 1, 72), (1, 1, OTHER + 1))
INPUTS = 2
UNIT = 64  # an activation of 1
_ZERO = 1 << 31


class _Layer(NamedTuple):
    """Its outputs are the 32-bit lanes of one big integer, so a multiplication serves them all."""

    windows: list[Callable[[Sequence[int]], tuple[int, ...]]]
    weights: list[int]
    bias: int
    scale: float
    outputs: int

    def sums(self, values: Sequence[int]) -> tuple[int, ...]:
        weights, bias, length = self.weights, self.bias, 4 * self.outputs
        data = b"".join(
            [
                sum(map(mul, window(values), weights), bias).to_bytes(length, "little")
                for window in self.windows
            ]
        )
        return struct.unpack(f"<{len(data) // 4}I", data)


def _packed(values: Sequence[int]) -> int:
    unsigned = int.from_bytes(struct.pack(f"<{len(values)}i", *values), "little")
    signs = int.from_bytes(struct.pack("<I", _ZERO) * len(values), "little")
    return unsigned - 2 * (unsigned & signs)


@cache
def layers() -> list[_Layer]:
    """The file has, for each layer, a float's scale, its biases, and a signed byte for each weight."""
    data, at = get_data(__package__ or "", "weights.bin") or b"", 0
    read, side, inputs = [], SIDE, INPUTS
    for window, stride, outputs in SHAPE:
        count = window * window * inputs
        layout = struct.Struct(f"<f{outputs}i{count * outputs}b")
        scale, *numbers = layout.unpack_from(data, at)
        starts = range(0, side - window + 1, stride)
        windows: list[Callable[[Sequence[int]], tuple[int, ...]]] = [
            itemgetter(
                *(
                    ((top + y) * side + left) * inputs + x
                    for y in range(window)
                    for x in range(window * inputs)
                )
            )
            for top in starts
            for left in starts
        ]
        weights = [
            _packed(numbers[first : first + outputs]) for first in range(outputs, len(numbers), outputs)
        ]
        read.append(
            _Layer(
                windows, weights, _packed(numbers[:outputs]) + _packed([_ZERO - 1] * outputs), scale, outputs
            )
        )
        at, side, inputs = at + layout.size, len(starts), outputs
    return read


def chances(ink: list[int]) -> list[float]:
    """Of PLAIN, each digit, MARK, DRAWN_ON and OTHER."""
    *hidden, last = layers()
    for layer in hidden:
        scale = layer.scale
        ink = [int((each - _ZERO) * scale) if each > _ZERO else 0 for each in layer.sums(ink)]
    sums = last.sums(ink)
    weights = [exp((each - max(sums)) * last.scale / UNIT) for each in sums]
    return [each / sum(weights) for each in weights]
