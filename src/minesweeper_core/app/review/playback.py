"""Moves through a record, by its own times or to any move, with the pointer that goes along."""

from bisect import bisect_right
from collections.abc import Sequence

from ...rules.game import Game
from ...rules.moves import Action
from ...rules.record import Record
from ..shell.html import tag
from ..shell.views import Pointer

SPEEDS = (1, 2, 4, 8, 0.5)


class Playback:
    def __init__(self, record: Record) -> None:
        self.record = record
        self.game: Game = record.replay(0)
        self.moves_made = 0
        self.speed: float = SPEEDS[0]
        self.ms = 0.0
        self._times = [move.ms for move in record.moves]
        self._last_advanced: float | None = None

    @property
    def playing(self) -> bool:
        return self._last_advanced is not None

    @property
    def at_end(self) -> bool:
        return self.moves_made == len(self._times)

    def seek(self, moves_made: int) -> None:
        self._last_advanced = None
        self._move_to(max(0, min(moves_made, len(self._times))))
        self.ms = self._times[self.moves_made - 1] if self.moves_made else 0

    def play(self, now: float) -> None:
        if self.at_end:
            self.seek(0)
        self._last_advanced = now

    def pause(self) -> None:
        self._last_advanced = None

    def advance(self, now: float) -> None:
        if self._last_advanced is not None:
            self.ms += (now - self._last_advanced) * self.speed
            self._last_advanced = now
            self._move_to(bisect_right(self._times, self.ms))
            if self.at_end:
                self.seek(self.moves_made)

    def next_change(self, other_ms: float) -> float | None:
        """When the next move is due, the timer's next second, or `other_ms` on the game's clock."""
        if self._last_advanced is None or self.at_end:
            return self._last_advanced
        due = min(self._times[self.moves_made], self.ms // 1000 * 1000 + 1000, other_ms)
        return self._last_advanced + (due - self.ms) / self.speed

    def _move_to(self, moves_made: int) -> None:
        if moves_made < self.moves_made:
            self.game, self.moves_made = self.record.replay(0), 0
        for move in self.record.moves[self.moves_made : moves_made]:
            self.game.play(move)
        self.moves_made = moves_made


Point = tuple[int, float, float]  # the time, and the column and row with their fractions

_SHORTEST_LEG_MS = 50  # the page glides between points, so more of them would only cost time
_TRAVEL_MS = 350  # the pointer's time between two clicks, where no path was recorded
_CLICKS = {Action.OPEN: "open", Action.CHORD: "chord"}


class PointerPath:
    def __init__(self, record: Record, recorded: Sequence[Point]) -> None:
        self._record = record
        click_times = {move.ms for move in record.moves}
        self._points: list[Point] = []
        for ms, x, y in recorded or _between_clicks(record):
            if not self._points or ms in click_times or ms - self._points[-1][0] >= _SHORTEST_LEG_MS:
                self._points.append(
                    (ms, min(max(x, 0), record.size.width), min(max(y, 0), record.size.height))
                )
        self._times = [ms for ms, _, _ in self._points]

    def next_time(self, ms: float) -> float:
        """When the pointer reaches its next point, on the game's clock."""
        at = bisect_right(self._times, ms)
        return self._times[at] if at < len(self._times) else float("inf")

    def pointer(self, playback: Playback, turned: bool) -> Pointer | None:
        """Only while the replay plays."""
        if not (playback.playing and self._points):
            return None
        at = min(bisect_right(self._times, playback.ms), len(self._points) - 1)
        ms, x, y = self._points[at]
        across, down = (y, x) if turned else (x, y)
        duration = (ms - self._times[max(at - 1, 0)]) / playback.speed
        made = playback.moves_made
        kind = made and _CLICKS.get(self._record.moves[made - 1].action, "flag")
        # A new id makes a new element, whose ring plays again.
        return Pointer(
            f"{across:.2f} {down:.2f} {duration:.0f}",
            made > 0 and tag("i", id=f"click-{made}", data_click=kind),
        )


def _between_clicks(record: Record) -> list[Point]:
    points: list[Point] = []
    for move in record.moves:
        row, column = divmod(move.square, record.size.width)
        if points and move.ms - points[-1][0] > _TRAVEL_MS:
            points.append((move.ms - _TRAVEL_MS, points[-1][1], points[-1][2]))
        points.append((move.ms, column + 0.5, row + 0.5))
    return points
