"""Finds where the lines between squares may be, from edges that repeat at even steps."""

from cmath import exp, phase
from collections import Counter
from math import dist, sqrt, tau
from typing import NamedTuple

from ..rules.grid import Place
from ..work import Work
from .picture import Area, Picture, Plane, lanes

_SMALLEST_PITCH, _LARGEST_PITCH = 8, 260
_SAME_PITCH, _MOST_DRIFT = 0.005, 0.025
_FAINT, _STRONG = 2, 10  # steps of brightness, out of 127, that make an edge
_PITCHES = 4  # kept for each axis
_OBLONG = 1.45
_BAND = 50_000  # pixels that are searched for edges at once
_MOST_SEARCHED = 1_300_000  # pixels. A larger area is halved first
_HALVE = bytes(value // 2 for value in range(256))
_TO_DIGITS = b"0" * 128 + b"1" * 128
_TOP_BIT = bytes(value >> 7 for value in range(256))


class Axis(NamedTuple):
    """Square number `n` runs from `offset + n * pitch`, in pixels."""

    pitch: float
    offset: float

    def edge(self, number: float) -> float:
        return self.offset + number * self.pitch

    def within(self, start: int, end: int) -> range:
        """The squares that lie between these pixels, or very nearly."""
        return range(
            -int(((self.offset - start) / self.pitch + 0.2) // 1),
            int(((end - self.offset) / self.pitch + 0.2) // 1),
        )


class Lattice(NamedTuple):
    across: Axis
    down: Axis


class Edges:
    """The edges between each row of pixels and the next but one. A bitmap has a bit for each pixel."""

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.signed = [0, 0, 0, 0]  # rising and falling, faint and strong
        self.strong = b""  # 1 at a strong edge
        self._met: list[float] = []

    def find(self, planes: list[Plane]) -> Work[None]:
        gap = 2 * self.width
        end = self.width * self.height - gap
        for start in range(0, end, _BAND):
            count, found = min(_BAND, end - start), [0, 0, 0, 0]
            for plane in planes:
                upper, lower = (
                    int.from_bytes(plane.data[at : at + count].translate(_HALVE), "little")
                    for at in (start, start + gap)
                )
                rise = (lower | lanes(128, count)) - upper
                for at, step in enumerate((_FAINT, _STRONG)):
                    found[2 * at] |= rise - lanes(step, count)  # a fall of nearly 127 borrows, harmlessly
                    found[2 * at + 1] |= ~(rise + lanes(step - 1, count))
            inside = lanes(128, count)
            for at, each in enumerate(found):
                digits = (each & inside).to_bytes(count, "big").translate(_TO_DIGITS)
                self.signed[at] |= int(digits, 2) << start
            self.strong += ((found[2] | found[3]) & inside).to_bytes(count, "little").translate(_TOP_BIT)
            yield None

    def at_least(self, length: int) -> "Edges":
        """Those that run on for so many pixels."""
        long = Edges(self.width, self.height)
        long.signed = [_run_pixels(_run_starts(each, length), length) for each in self.signed]
        return long

    def meetings(self, longest: int) -> Work[list[float]]:
        """For each shift up to `longest`, how many edges fall on edges of their own sign."""
        rising, falling, strong_rising, strong_falling = self.signed
        both = rising | falling << self.width * (self.height + longest)
        strong = strong_rising | strong_falling << self.width * (self.height + longest)
        met = self._met = []
        for shift in range(longest + 1):
            rows = shift * self.width
            met.append(sqrt((both & both >> rows).bit_count()) + sqrt((strong & strong >> rows).bit_count()))
            yield None
        return met

    def pitches(self) -> Work[list[tuple[float, float]]]:
        """Each with its score, the best first. At a true pitch, most edges meet."""
        longest = min(self.height // 2, 2 * _LARGEST_PITCH)
        met = yield from self.meetings(longest)
        scores = {}
        for tenths in range(10 * _SMALLEST_PITCH, 10 * min(longest * 2 // 3, _LARGEST_PITCH)):
            pitch = tenths / 10
            if tenths < 400 or not tenths % 3:
                steps = range(1, min(int((longest - 2) / pitch), 6) + 1)
                scores[pitch] = sum(_prominence(met, step * pitch, pitch) for step in steps) / (
                    len(steps) + 2
                )
                yield None
        best: list[tuple[float, float]] = []
        for pitch in sorted(scores, key=scores.__getitem__, reverse=True):
            if (
                len(best) < _PITCHES
                and scores[pitch] > 0
                and all(abs(pitch / other - 1) > 0.06 for _, other in best)
            ):
                best.append((scores[pitch], pitch))
        return best

    def refined(self, pitch: float) -> float:
        return _refine_pitch(self._met, pitch)

    def axes(self, pitch: float, along: float) -> Work[list[Axis]]:
        """At this pitch: the axis whose lines are long edges, and then any whose middles are short ones."""
        faint, strong = self.signed[0] | self.signed[1], self.signed[2] | self.signed[3]
        long, longer = (
            _run_starts(self.signed[0], fraction * along) | _run_starts(self.signed[1], fraction * along)
            for fraction in (0.6, 0.82)
        )
        yield None
        lines = [
            sqrt(first) + 2 * sqrt(second)
            for first, second in zip(self._row_counts(long), self._row_counts(longer), strict=True)
        ]
        yield None
        short = strong & ~_run_pixels(_run_starts(faint, 0.7 * along), 0.7 * along)
        ink = self._row_counts(short)
        middle = phase(_wave(list(enumerate(ink)), pitch)) / tau * pitch
        offsets = [_busiest_offset(lines, pitch), middle + pitch / 2]
        offsets = (
            offsets[:1]
            if abs((offsets[0] - offsets[1] + pitch / 2) % pitch - pitch / 2) < 0.1 * pitch
            else offsets
        )
        # An edge is noted at the first of the three rows that it spans.
        return [Axis(pitch, (offset + 1.5) % pitch) for offset in offsets]

    def _row_counts(self, bitmap: int) -> list[int]:
        """Of each row, to within a few pixels."""
        data, width = bitmap.to_bytes(self.width * self.height // 8 + 1, "little"), self.width
        return [
            int.from_bytes(data[y * width // 8 : (y + 1) * width // 8], "little").bit_count()
            for y in range(self.height)
        ]


def _prominence(values: list[float], at: float, pitch: float) -> float:
    def value(place: float) -> float:
        low = min(int(place), len(values) - 2)
        return values[low] + (values[low + 1] - values[low]) * min(place - low, 1)

    reach = max(pitch / 6, 2.5)
    return value(at) - max(value(at - reach), value(at + reach))


def _run_starts(bitmap: int, length: float) -> int:
    """The pixels at which a run of that many begins."""
    done = 1
    while (step := min(done, int(length) - done)) > 0:
        bitmap, done = bitmap & bitmap >> step, done + step
    return bitmap


def _run_pixels(starts: int, length: float) -> int:
    """All the pixels of those runs."""
    done = 1
    while (step := min(done, int(length) - done)) > 0:
        starts, done = starts | starts << step, done + step
    return starts


def _wave(points: list[tuple[int, float]], period: float) -> complex:
    turn = 1j * tau / period
    return sum([weight * exp(turn * at) for at, weight in points], 0j)


def _refine_pitch(met: list[float], pitch: float) -> float:
    """The pitch that best fits the peaks near its multiples. The furthest say most."""
    moments, weights = 0.0, 0.0
    for step in range(1, int((len(met) - 4) / pitch) + 1):
        reach, near = max(round(pitch / 20), 1), round(step * pitch)
        if near + reach > len(met) - 2:
            break
        at = max(range(near - reach, near + reach + 1), key=met.__getitem__)
        before, peak, after = met[at - 1 : at + 2]
        if peak < max(before, after) or (bend := 2 * peak - before - after) <= 0:
            continue
        top = at + (after - before) / (2 * bend)
        if abs(top / step / pitch - 1) < _MOST_DRIFT:
            weight = max(_prominence(met, at, pitch), 0) * step
            moments, weights = moments + weight * top, weights + weight * step
            pitch = moments / weights if weights else pitch
    return pitch


def _busiest_offset(lines: list[float], pitch: float) -> float:
    """The offset round which most lines lie. A gap or a bevel has several, on either side of the true one."""
    bins = 48
    folded: Counter[int] = Counter()
    for at, weight in enumerate(lines):
        folded[round(at / pitch * bins) % bins] += round(weight)
    near = range(-9, 10)
    centre = max(
        range(bins), key=lambda at: sum(folded[(at + step) % bins] * (14 - abs(step)) for step in near)
    )
    weights = [folded[(centre + step) % bins] for step in near]
    return (
        (
            centre
            + sum(step * weight for step, weight in zip(near, weights, strict=True)) / (sum(weights) or 1)
        )
        * pitch
        / bins
    )


def find_edges(planes: list[Plane]) -> Work[tuple[Edges, Edges]]:
    """The upright edges, as those of the transposed picture, and the level ones."""
    width, height, turned = planes[0].width, planes[0].height, []
    upright, level = Edges(height, width), Edges(width, height)
    for plane in planes:
        yield None
        turned.append(plane.transposed())
    yield from upright.find(turned)
    yield from level.find(planes)
    return upright, level


class Window(NamedTuple):
    """The edges in one area of a picture. They are found at a size that is `step` times smaller."""

    area: Area
    step: int
    upright: Edges
    level: Edges
    focus: Place | None  # a pixel that is likely to be on the board

    def lattices(self, across: float, down: float) -> Work[list[Lattice]]:
        """Those near these pitches, which are in the window's pixels. The lattices are in the picture's."""
        across, down = self.upright.refined(across), self.level.refined(down)
        xs, ys = (yield from self.upright.axes(across, down)), (yield from self.level.axes(down, across))
        if _SAME_PITCH < abs(across / down - 1) < 2 * _MOST_DRIFT:  # lines of text may have pulled it
            ys += yield from self.level.axes(across, across)
        return [
            Lattice(self._enlarged(x, self.area.left), self._enlarged(y, self.area.top))
            for x in xs
            for y in ys
        ]

    def _enlarged(self, axis: Axis, start: int) -> Axis:
        return Axis(axis.pitch * self.step, axis.offset * self.step + start)

    def nearest_focus(self, lattice: Lattice, places: list[Place], count: int) -> list[Place]:
        """So many of the squares. Without a focus, none."""
        if not self.focus:
            return []
        middle = [(at - axis.offset) / axis.pitch - 0.5 for at, axis in zip(self.focus, lattice, strict=True)]
        return sorted(places, key=lambda place: dist(place, middle))[:count]

    def inked(self, lattice: Lattice) -> list[Place]:
        """The squares that may hold a glyph: each has a strong edge near its middle."""
        (across, down), (left, top, right, bottom), width = lattice, self.area, self.level.width
        spans = {
            row: [max(int(down.edge(row + part) - top) // self.step, 0) * width for part in (0.15, 0.8)]
            for row in down.within(top, bottom)
        }
        places = []
        for column in across.within(left, right):
            x = int(across.edge(column + 0.5) - left) // self.step
            places += [
                (column, row)
                for row, (first, last) in spans.items()
                if b"\1" in self.level.strong[first + x : last + x : width]
            ]
        return places


def open_window(picture: Picture, area: Area, focus: Place | None) -> Work[Window]:
    times = 0
    while area.pixels >> 2 * times > _MOST_SEARCHED:
        times += 1
    small = Area(*(edge >> times for edge in area))
    planes = [Plane.cut(rows, small) for rows in (yield from picture.halved(times))]
    return Window(
        Area(*(edge << times for edge in small)), 1 << times, *(yield from find_edges(planes)), focus
    )


def pitch_pairs(upright: Edges, level: Edges) -> Work[list[tuple[float, float]]]:
    """The sizes of square to try, the likeliest first."""
    across, down = (yield from upright.pitches()), (yield from level.pitches())
    scored = [
        ((first + second) * (1 if abs(x / y - 1) < 0.05 else 0.8), x, y)
        for first, x in across
        for second, y in down
        if 1 / _OBLONG < x / y < _OBLONG
    ]
    scored += [(score, pitch, pitch) for score, pitch in across + down]
    # A checkerboard repeats every second square.
    scored += [(score * 0.7, x / 2, y / 2) for score, x, y in scored if min(x, y) >= 2 * _SMALLEST_PITCH]
    pairs: list[tuple[float, float]] = []
    for _, x, y in sorted(scored, reverse=True):
        if all(abs(x / other_x - 1) + abs(y / other_y - 1) > 0.04 for other_x, other_y in pairs):
            pairs.append((x, y))
    return pairs
