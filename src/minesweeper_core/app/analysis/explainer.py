"""The coach's account of the square that the player has picked, one remark at a time."""

from ...coach.picked import Explanation, explaining_square
from ...coach.remarks import Remark
from ...messages import Message, msg
from ...rules.grid import squares
from ...rules.position import Position
from ...solver.budget import PAGE
from ...solver.deductions import explaining
from ...work import Work
from ..engine.effects import ScrollIntoView
from ..engine.jobs import Jobs
from ..play.findings import Findings
from ..shell.app import App
from ..shell.html import Content, button, sends
from ..shell.views import RemarkSteps

_JOB = "explain"


class SquareExplainer:
    def __init__(self, app: App, jobs: Jobs) -> None:
        self._app = app
        self._jobs = jobs
        self.square: int | None = None
        self.explanation: Explanation | None = None
        self.steps = RemarkSteps()

    def explain(self, found: Findings, square: int | None) -> None:
        """Explain a square. Given None, pick the easiest safe one, the best guess or any undecided one."""

        def show(picked: tuple[int, Explanation]) -> None:
            self.square, self.explanation = picked
            summary, steps = self.explanation.summary, self.explanation.steps
            self.steps = RemarkSteps((summary,) if len(steps) < 2 else (summary, *steps))
            self._app.announce(self.explanation.headline)
            self._announce(found)

        self._jobs.start(_JOB, _explain_square(found, square), show)

    def advance(self, found: Findings) -> None:
        self.steps = self.steps.next_step()
        self._announce(found)

    def dismiss(self) -> None:
        self._jobs.cancel(_JOB)
        self.square, self.explanation, self.steps = None, None, RemarkSteps()

    def more_button(self) -> Content:
        return self.steps.has_more and button(
            msg("More"), sends("scene.hint"), class_="primary", id="hint-more"
        )

    def _announce(self, found: Findings) -> None:
        """The cursor stays on the square that was asked about, so the next one is an arrow away."""
        app, remark = self._app, self.steps
        app.describe(found.position, remark.remark)
        if self.square is not None:
            app.controls.cursor = self.square
            app.emit(ScrollIntoView((self.square, *remark.marks)))


def _explain_square(found: Findings, square: int | None) -> Work[tuple[int, Explanation]]:
    position, clues, (safe, mines) = found.position, found.position.clues, found.in_clues
    counting = position.mines is not None
    if square is None and found.safe:
        chain = yield from explaining(clues, mines, safe, PAGE, counting=counting)
        square = next(
            squares(
                next(
                    filter(None, (position.from_clues(each.safe) & found.safe for each in chain)), found.safe
                )
            )
        )
    if square is None:
        undecided = position.grid.dilate(position.opened) & ~(position.opened | found.mines)
        square = next(squares(undecided or found.mines or 1)) if found.best is None else found.best
    headline, summary, steps = yield from explaining_square(
        clues,
        position.to_clues(1 << square).bit_length() - 1,
        safe,
        mines,
        found.analysis.odds(square) if found.analysis else None,
        flags=position.to_clues(position.flags),
        total_known=counting,
        exact=found.exact,
    )
    return square, Explanation(
        headline,
        _without_cut_edges(position, summary),
        tuple(_without_cut_edges(position, each) for each in steps),
    )


def _without_cut_edges(position: Position, said: Remark) -> Remark:
    """A remark on a position's clues, with its marks on the position itself."""
    if not position.cut:
        return said

    def moved(sentence: Message) -> Message:
        about = sentence.values.get("about")
        changes = {"about": position.from_clues(about)} if isinstance(about, int) else {}
        return sentence._replace(values={**sentence.values, **changes})

    masks = {position.from_clues(1 << square): mark for square, mark in said.marks.items()}
    beyond = [msg("Some of these squares lie beyond the cut edge.")] * (0 in masks)
    marks = {mask.bit_length() - 1: mark for mask, mark in masks.items() if mask}
    return Remark(
        (*map(moved, said.sentences), *beyond), marks, known_mines=position.from_clues(said.known_mines)
    )
