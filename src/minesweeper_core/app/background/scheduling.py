"""Has the coach sum up finished games while nobody is playing."""

from collections.abc import Callable

from ...work import Work
from ..core.jobs import Jobs
from ..saving.markers import replays_to_sum_up
from ..shell.shell import Shell

JOB = "summaries"


def sum_up_when_idle(shell: Shell, jobs: Jobs, is_idle: Callable[[], bool]) -> None:
    """It stops for good once `is_idle` fails."""
    jobs.start(JOB, _while_idle(shell, is_idle), at_once=False)


def _while_idle(shell: Shell, is_idle: Callable[[], bool]) -> Work[None]:
    if not (is_idle() and (keys := replays_to_sum_up(shell.saves.store))):
        return
    from .summing_up import summing_up_replays

    for _ in summing_up_replays(shell, keys):
        yield None
        if not is_idle():
            return
