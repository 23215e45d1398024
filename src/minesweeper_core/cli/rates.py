"""Win rates and the difference between two players, each with its 95% interval."""

from math import sqrt
from typing import NamedTuple

_Z_95 = 1.959964


class Score(NamedTuple):
    """What one player did over some games."""

    games: int = 0
    wins: int = 0
    guesses: int = 0
    cpu_seconds: float = 0.0

    def plus(self, other: "Score") -> "Score":
        return Score(
            self.games + other.games,
            self.wins + other.wins,
            self.guesses + other.guesses,
            self.cpu_seconds + other.cpu_seconds,
        )

    @property
    def rate(self) -> float:
        return self.wins / self.games

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's."""
        square = _Z_95 * _Z_95
        centre = (self.wins + square / 2) / (self.games + square)
        variance = self.wins * (self.games - self.wins) / self.games + square / 4
        half = _Z_95 * sqrt(variance) / (self.games + square)
        return centre - half if self.wins else 0.0, centre + half if self.wins < self.games else 1.0

    def __str__(self) -> str:
        low, high = self.interval
        return f"{self.wins:,} of {self.games:,}: {self.rate:.2%} (95% interval {low:.2%} to {high:.2%})"


class Lead(NamedTuple):
    """Of one player over another on the same boards: how many only the first won, and only the second."""

    games: int
    gained: int
    lost: int

    @property
    def rate(self) -> float:
        return (self.gained - self.lost) / self.games

    @property
    def interval(self) -> tuple[float, float]:
        """Bonett and Price's for paired proportions, which holds up when few boards part the players."""
        games = self.games + 2
        gained, lost = (self.gained + 1) / games, (self.lost + 1) / games
        half = _Z_95 * sqrt((gained + lost - (gained - lost) ** 2) / games)
        return max(gained - lost - half, -1.0), min(gained - lost + half, 1.0)

    def __str__(self) -> str:
        low, high = self.interval
        return f"{100 * self.rate:+.2f} points (95% interval {100 * low:+.2f} to {100 * high:+.2f})"
