"""Has the coach sum up finished games while nobody is playing."""

from collections.abc import Callable

from ...work import Work
from ..core.jobs import Jobs
from ..shell.shell import Shell

JOB = "summaries"


def summarise_when_idle(shell: Shell, jobs: Jobs, is_idle: Callable[[], bool]) -> None:
    """Start a job that summarises finished games. It ends as soon as `is_idle` returns False."""
    jobs.start(JOB, _while_idle(shell, is_idle), at_once=False)


def _while_idle(shell: Shell, is_idle: Callable[[], bool]) -> Work[None]:
    if not (is_idle() and (keys := shell.saves.replays.to_sum_up())):
        return
    from .summaries import summarise_replays

    for _ in summarise_replays(shell, keys):
        yield None
        if not is_idle():
            return
