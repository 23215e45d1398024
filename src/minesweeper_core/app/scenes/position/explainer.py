"""The coach's account of the square that the player has picked, one remark at a time."""

from ....coach.picked import Explanation, explaining_square
from ....grid import squares
from ....solver.budget import PAGE
from ....solver.deductions import explaining
from ....work import Work
from ...core.jobs import Jobs
from ...core.model.effects import ScrollIntoView
from ...shell.shell import Shell
from ...view import speech
from ..findings import Findings
from ..remark_steps import RemarkSteps

_JOB = "explain"


class SquareExplainer:
    def __init__(self, shell: Shell, jobs: Jobs) -> None:
        self._shell = shell
        self._jobs = jobs
        self.square: int | None = None
        self.explanation: Explanation | None = None
        self.steps = RemarkSteps()

    def explain(self, found: Findings, square: int | None) -> None:
        """Explain a square. Given None, pick the easiest safe one, or else the best guess or a mine."""

        def show(picked: tuple[int, Explanation]) -> None:
            self.square, self.explanation = picked
            summary, steps = self.explanation.summary, self.explanation.steps
            self.steps = RemarkSteps((summary,) if len(steps) < 2 else (summary, *steps))
            self._shell.announce(self.explanation.headline)
            self._announce(found)

        if square is not None or found.safe or found.mines or found.best is not None:
            self._jobs.start(_JOB, _explain_square(found, square), show)

    def advance(self, found: Findings) -> None:
        self.steps = self.steps.advanced()
        self._announce(found)

    def dismiss(self) -> None:
        self._jobs.cancel(_JOB)
        self.square, self.explanation, self.steps = None, None, RemarkSteps()

    def _announce(self, found: Findings) -> None:
        """The cursor stays on the square that was asked about, so the next one is an arrow away."""
        shell, remark = self._shell, self.steps
        shell.announce(
            *remark.sentences, *speech.marked(shell.orientation(found.position.grid), remark.marks)
        )
        if self.square is not None:
            shell.controls.cursor = self.square
            shell.emit(ScrollIntoView((self.square, *remark.marks)))


def _explain_square(found: Findings, square: int | None) -> Work[tuple[int, Explanation]]:
    position, clues = found.position, found.position.clues
    counting = position.mines is not None
    if square is None and found.safe:
        chain = yield from explaining(clues, found.mines, found.safe, PAGE, counting=counting)
        square = next(squares(next((each.safe for each in chain if each.safe), found.safe)))
    if square is None:
        square = next(squares(found.mines)) if found.best is None else found.best
    explanation = yield from explaining_square(
        clues,
        square,
        found.safe,
        found.mines,
        found.analysis.odds(square) if found.analysis else None,
        flags=position.flags,
        total_known=counting,
        exact=found.exact,
    )
    return square, explanation
