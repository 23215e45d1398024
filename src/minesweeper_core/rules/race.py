"""One player's run at a board, cut down to what a friend needs to race it."""

from typing import NamedTuple

from .game import Game, Status

FULL = 61  # a run's progress when the board is cleared, so that each value is one digit of a link
SAMPLES = 24


class Run(NamedTuple):
    """`pace` is the progress, from 0 to FULL, at the end of each of some equal parts of the time."""

    ms: int
    won: bool
    assisted: bool
    pace: tuple[int, ...]

    def fraction_cleared_at(self, ms: float) -> float:
        """How much of the board was cleared by then. It grows evenly, and so shows no single move."""
        if ms >= self.ms:
            return self.pace[-1] / FULL
        part, rest = divmod(ms * len(self.pace), self.ms)
        before = self.pace[int(part) - 1] if part else 0
        return (before + (self.pace[int(part)] - before) * rest / self.ms) / FULL

    def with_samples(self, count: int) -> "Run":
        pace = [int(FULL * self.fraction_cleared_at(self.ms * (at + 1) / count) + 0.5) for at in range(count)]
        return self._replace(pace=tuple(pace))

    def beats(self, rival: "Run") -> bool:
        """A tie does not. Times are compared in hundredths, as they are shown."""
        return self.won and (not rival.won or self.ms // 10 < rival.ms // 10)


def fraction_cleared(game: Game, at_start: int) -> float:
    """Of the safe squares that were hidden while `at_start` were open. It tells nothing of the mines."""
    to_open = game.grid.area - game.size.mines - at_start
    return max(game.opened.bit_count() - at_start, 0) / to_open if to_open else 1.0


def run_of(game: Game, ms: int, assisted: bool) -> Run:
    """Of a finished game that took `ms`."""
    assert game.board
    again, pace, at_start, ms = Game(game.board), [0] * SAMPLES, 0, max(ms, 1)
    for move in game.moves:
        again.play(move)
        at_start = at_start or again.opened.bit_count()
        part = min(max(move.ms * SAMPLES - 1, 0) // ms, SAMPLES - 1)
        pace[part:] = [int(FULL * fraction_cleared(again, at_start))] * (SAMPLES - part)
    return Run(ms, game.status is Status.WON, assisted, tuple(pace))
