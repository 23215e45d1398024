"""Runs a function of a seed in worker processes, which it supervises, with a progress bar on a terminal.

A worker may run a person's bot, which can hang, exit or start programs. So nothing relies on its good will.
"""

import ctypes
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from multiprocessing import Pipe, Process, RawValue, parent_process
from multiprocessing.connection import Connection, wait
from time import monotonic
from typing import Any, TypeVar

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from ..messages import InputError, untranslated_error

T = TypeVar("T")

MOST_JOBS = 61 if sys.platform == "win32" else 256  # Windows cannot wait for more
_AHEAD = 16  # batches for each job that may be done early, so that one slow batch leaves no core idle
_CHECK_SECONDS = 0.1


class _WorkerStatus(ctypes.Structure):
    """What a worker is doing, in memory that its supervisor shares."""

    _fields_ = (
        ("seed_index", ctypes.c_int),
        ("deadline", ctypes.c_double),
        ("if_late", ctypes.c_char * 16_384),
    )


_status = _WorkerStatus()  # this process's


@contextmanager
def time_limit(seconds: int, if_late: str) -> Iterator[None]:
    """In a worker. If the block takes longer, the run is refused with `if_late`. 0 is no limit."""
    _status.if_late = if_late.encode(errors="replace")
    _status.deadline = seconds and monotonic() + seconds
    try:
        yield
    finally:
        _status.deadline = 0


def cores() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(usable or 1, MOST_JOBS)


def _kill_with_children(pid: int) -> None:
    with suppress(OSError):
        if sys.platform != "win32":
            os.killpg(pid, signal.SIGKILL)


def _end_with_supervisor() -> None:
    if supervisor := parent_process():
        supervisor.join()
        _kill_with_children(os.getpid())
        os._exit(1)


def _worker_loop(function: Callable[[int], Any], connection: Connection, status: _WorkerStatus) -> None:
    global _status
    _status = status
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the supervisor's
    if sys.platform != "win32":
        os.setsid()
    threading.Thread(target=_end_with_supervisor, daemon=True).start()
    # Nothing that it or its programs print may spoil our output. Its input is there for a debugger.
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    with suppress(OSError):
        sys.stdin = open(0, closefd=False)  # noqa: SIM115  # for the life of the process
    while True:
        results = []
        try:
            for status.seed_index, seed in enumerate(connection.recv()):
                results.append(function(seed))
        except InputError as error:
            results.append(untranslated_error(str(error)))
        except OSError as error:
            results.append(error)
        connection.send(results)


class _Worker:
    def __init__(self, function: Callable[[int], Any]) -> None:
        self.connection, theirs = Pipe()
        self.seeds: range | None = None  # the batch that it is working on
        self._status = RawValue(_WorkerStatus)
        self._process = Process(target=_worker_loop, args=(function, theirs, self._status))
        self._process.start()
        theirs.close()

    def give(self, seeds: range) -> None:
        self.seeds, self._status.seed_index = seeds, 0
        with suppress(OSError):  # `results` will say that it has ended
            self.connection.send(seeds)

    def results(self, seeds: range) -> list[Any] | None:
        """None while it works. They end in an exception if it has failed."""
        with suppress(EOFError, OSError):
            if self.connection.poll():
                return list(self.connection.recv())
        if not self._process.is_alive():
            seed, code = seeds[self._status.seed_index], self._process.exitcode
            return [
                untranslated_error(
                    f"A process exited, crashed or was killed, at seed {seed}, with status {code}. "
                    f"To play that game alone, use --seed {seed} --games 1."
                )
            ]
        now, deadline = monotonic(), self._status.deadline
        return [untranslated_error(self._status.if_late.decode())] if 0 < deadline < now else None

    def stop(self) -> None:
        assert self._process.pid
        self._process.kill()
        _kill_with_children(self._process.pid)
        self._process.join()


def _collect_results(workers: list[_Worker], seeds: range, step: int) -> Iterator[Any]:
    done: dict[int, list[Any]] = {}  # by the first seed of the batch
    waiting = seeds
    for first in seeds[::step]:
        while first not in done:
            for worker in workers:
                if not worker.seeds and waiting and len(done) < _AHEAD * len(workers):
                    worker.give(waiting[:step])
                    waiting = waiting[step:]
            wait([worker.connection for worker in workers if worker.seeds], _CHECK_SECONDS)
            for worker in workers:
                if worker.seeds and (results := worker.results(worker.seeds)):
                    done[worker.seeds[0]], worker.seeds = results, None
                    if isinstance(results[-1], Exception):
                        waiting = range(0)
        for result in done.pop(first):
            if isinstance(result, Exception):
                raise result
            yield result


@contextmanager
def results_of(function: Callable[[int], T], seeds: range, jobs: int, batch: int) -> Iterator[Iterator[T]]:
    """In the order of the seeds, so `jobs` changes neither them nor which error is met first."""
    with ExitStack() as stack:
        before = signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
        stack.callback(signal.signal, signal.SIGTERM, before)
        workers = []
        for _ in range(min(jobs, len(seeds))):
            workers.append(_Worker(function))
            stack.callback(workers[-1].stop)
        yield _collect_results(workers, seeds, max(1, min(batch, len(seeds) // (8 * jobs))))


@contextmanager
def progress_bar(total: int) -> Iterator[Callable[[str], None]]:
    """Gives a function to call after each result, with the words to show."""
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(
        *columns, console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty()
    ) as bar:
        task = bar.add_task("Playing", total=total)
        yield lambda words: bar.update(task, advance=1, description=words)
