"""Runs a function of a seed on all cores, with a progress bar on a terminal."""

import os
import signal
import sys
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from multiprocessing import active_children
from typing import TypeVar

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from ..messages import refusal

T = TypeVar("T")

MOST_JOBS = 61 if sys.platform == "win32" else 256  # Windows cannot wait for more
_QUEUED = 16  # batches for each job, so that one slow batch leaves no core idle


def cores() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(usable or 1, MOST_JOBS)


def _run_batch(function: Callable[[int], T], seeds: range) -> list[T]:
    return [function(seed) for seed in seeds]


@contextmanager
def results_of(function: Callable[[int], T], seeds: range, jobs: int, batch: int) -> Iterator[Iterator[T]]:
    """In the order of the seeds, so `jobs` changes neither them nor which error is met first."""
    if jobs == 1:
        yield map(function, seeds)
        return
    step = max(1, min(batch, len(seeds) // (8 * jobs)))
    batches = (seeds[at : at + step] for at in range(0, len(seeds), step))
    others = set(active_children())
    # The workers leave Ctrl+C to this process.
    pool = ProcessPoolExecutor(min(jobs, len(seeds)), None, signal.signal, (signal.SIGINT, signal.SIG_IGN))
    queue: deque[tuple[range, Future[list[T]]]] = deque()

    def top_up() -> None:
        while len(queue) < _QUEUED * jobs and (some := next(batches, None)):
            queue.append((some, pool.submit(_run_batch, function, some)))

    def collect() -> Iterator[T]:
        while queue:
            some, future = queue.popleft()
            try:
                yield from future.result()
                top_up()
            except BrokenProcessPool:
                raise refusal(
                    f"A process crashed or was killed, at seed {some[0]} or soon after. "
                    f"Repeat with --seed {some[0]} --jobs 1 to see why."
                ) from None

    try:
        top_up()  # now, so that the workers start before the bar's thread does
        yield collect()
    finally:
        # Shutting down would wait for the games in hand, which a bot may never finish.
        for worker in set(active_children()) - others:
            worker.kill()
        pool.shutdown(cancel_futures=True)


@contextmanager
def progress_bar(total: int) -> Iterator[Callable[[str], None]]:
    """Gives a function to call after each result, with the words to show."""
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(
        *columns, console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty()
    ) as bar:
        task = bar.add_task("Playing", total=total)
        yield lambda words: bar.update(task, advance=1, description=words)
