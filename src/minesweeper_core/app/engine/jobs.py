"""Runs long work in slices, so that input stays live."""

from collections.abc import Callable
from typing import Any, TypeVar

from ...messages import InputError
from ...work import Work

T = TypeVar("T")

SLICE_MS = 12
# Most work ends within this, and its result then shows together with the move that asked for it.
FIRST_SLICE_MS = 60
LONG_MS = 250


class _Job:
    def __init__(
        self,
        name: str,
        work: Work[Any],
        done: Callable[[Any], None],
        failed: Callable[[InputError], None],
        started: float,
    ) -> None:
        self.name, self.work, self.done, self.failed, self.started = name, work, done, failed, started
        self.progress: float | None = None


class Jobs:
    def __init__(self, now: Callable[[], float], failed: Callable[[InputError], None]) -> None:
        self._now = now
        self._failed = failed
        self._jobs: list[_Job] = []  # oldest first

    def __bool__(self) -> bool:
        return bool(self._jobs)

    def __contains__(self, name: str) -> bool:
        return any(job.name == name for job in self._jobs)

    def start(
        self,
        name: str,
        work: Work[T],
        done: Callable[[T], None] = lambda _: None,
        failed: Callable[[InputError], None] | None = None,
        *,
        first_ms: float = FIRST_SLICE_MS,
    ) -> None:
        """Begin work, in place of any other of that name. Its first slice runs now, unless that is 0."""
        self.cancel(name)
        self._jobs.append(_Job(name, work, done, failed or self._failed, self._now()))
        if first_ms:
            self.advance(first_ms)

    def cancel(self, *names: str) -> None:
        self._jobs = [job for job in self._jobs if job.name not in names]

    def cancel_all(self) -> None:
        self._jobs = []

    def is_long(self, name: str) -> bool:
        """Whether the player has waited long enough to be shown progress."""
        return any(job.name == name and self._now() - job.started >= LONG_MS for job in self._jobs)

    def progress(self, name: str) -> float | None:
        return next((job.progress for job in self._jobs if job.name == name), None)

    def advance(self, ms: float = SLICE_MS) -> None:
        """Give one slice to the newest job: it is the one that the player is waiting for."""
        if not self._jobs:
            return
        job, deadline = self._jobs.pop(), self._now() + ms
        try:
            job.progress = next(job.work)
            while self._now() < deadline:
                job.progress = next(job.work)
        except StopIteration as end:
            job.done(end.value)
        except InputError as error:
            job.failed(error)
        else:
            self._jobs.append(job)
