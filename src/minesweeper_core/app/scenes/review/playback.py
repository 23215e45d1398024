"""Moves through a record: by its own times, or to any move."""

from bisect import bisect_right

from ....rules.game import Game
from ....rules.record import Record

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
