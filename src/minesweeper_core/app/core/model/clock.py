"""A stopwatch that is told the time."""


class Clock:
    def __init__(self, ms: float = 0) -> None:
        self._counted = ms
        self._running_since: float | None = None

    @property
    def running(self) -> bool:
        return self._running_since is not None

    def read(self, now: float) -> int:
        return int(self._elapsed_ms(now))

    def run(self, now: float, running: bool) -> None:
        if running != self.running:
            self._counted = self._elapsed_ms(now)
            self._running_since = now if running else None

    def stop_at(self, ms: int) -> None:
        self._counted, self._running_since = ms, None

    def next_second(self, now: float) -> float | None:
        return now + 1000 - self.read(now) % 1000 if self.running else None

    def _elapsed_ms(self, now: float) -> float:
        return self._counted + (0 if self._running_since is None else now - self._running_since)


def earliest(*times: float | None) -> float | None:
    return min((time for time in times if time is not None), default=None)
