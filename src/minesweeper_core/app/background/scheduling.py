"""Starts the work that nobody waits for: summing up finished games, and grading a shared board."""

from collections.abc import Callable

from ...work import Work
from ..core.jobs import Jobs
from ..core.model.session import Session
from ..shell.shell import Shell

JOB = "summaries"


def summarise_when_idle(shell: Shell, jobs: Jobs, is_idle: Callable[[], bool]) -> None:
    """Start a job that summarises finished games. It ends as soon as `is_idle` returns False."""
    jobs.start(JOB, _while_idle(shell, is_idle), first_ms=0)


def _while_idle(shell: Shell, is_idle: Callable[[], bool]) -> Work[None]:
    if not (is_idle() and (keys := shell.saves.replays.to_sum_up())):
        return
    from .summaries import summarise_replays

    for _ in summarise_replays(shell, keys):
        yield None
        if not is_idle():
            return


def find_grade(session: Session, jobs: Jobs, save: Callable[[], object]) -> None:
    from ...generator.grades import Grade, grading

    def graded(grade: Grade | None) -> None:
        if grade:
            session.grade = grade.value
            save()

    if board := session.game.board:
        jobs.start("grade", grading(board), graded, first_ms=0)
