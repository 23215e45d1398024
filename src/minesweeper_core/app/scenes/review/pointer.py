"""The pointer that moves over a replay: along the recorded path, or else from click to click."""

from bisect import bisect_right
from collections.abc import Sequence

from ....rules.moves import Action
from ....rules.record import Record
from ...view.html import tag
from ...view.scene_view import Pointer
from .playback import Playback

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
