"""Runs long work in slices, so that input stays live."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from ...messages import InputError
from ...work import Work

T = TypeVar("T")

SLICE_MS = 12
# Most work ends within this, and its result then shows together with the move that asked for it.
FIRST_SLICE_MS = 40
LONG_MS = 250


class _Job(NamedTuple):
    work: Work[Any]
    done: Callable[[Any], None]
    failed: Callable[[InputError], None]
    started: float


class Jobs:
    def __init__(self, now: Callable[[], float], failed: Callable[[InputError], None]) -> None:
        self._now = now
        self._failed = failed
        self._jobs: dict[str, _Job] = {}
        self._shares: dict[str, float | None] = {}

    def __bool__(self) -> bool:
        return bool(self._jobs)

    def __contains__(self, name: str) -> bool:
        return name in self._jobs

    def start(
        self,
        name: str,
        work: Work[T],
        done: Callable[[T], None],
        failed: Callable[[InputError], None] | None = None,
        *,
        at_once: bool = True,
    ) -> None:
        """Begin work, in place of any other of that name."""
        self._jobs[name] = _Job(work, done, failed or self._failed, self._now())
        self._shares[name] = None
        if at_once:
            self._slice(name, FIRST_SLICE_MS)

    def cancel(self, *names: str) -> None:
        for name in names:
            self._jobs.pop(name, None)

    def cancel_all(self) -> None:
        self._jobs.clear()

    def is_long(self, name: str) -> bool:
        """Whether the player has waited long enough to be shown progress."""
        return name in self._jobs and self._now() - self._jobs[name].started >= LONG_MS

    def share(self, name: str) -> float | None:
        return self._shares.get(name)

    def advance(self) -> None:
        """Give one slice to the newest job: it is the one that the player is waiting for."""
        if self._jobs:
            self._slice(next(reversed(self._jobs)), SLICE_MS)

    def _slice(self, name: str, ms: float) -> None:
        job = self._jobs.pop(name)
        deadline = self._now() + ms
        try:
            self._shares[name] = next(job.work)
            while self._now() < deadline:
                self._shares[name] = next(job.work)
        except StopIteration as end:
            job.done(end.value)
        except InputError as error:
            job.failed(error)
        else:
            self._jobs[name] = job
