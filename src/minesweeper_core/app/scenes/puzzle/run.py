"""Chooses each puzzle of a run, and records how it went."""

from ....coach.puzzles.comebacks import Comeback, due_on
from ....coach.puzzles.making import making
from ....coach.puzzles.puzzle import Level, Puzzle, has_answer
from ....coach.puzzles.rating import PuzzleOutcome, level_after, with_try
from ....generator.chance import Chance
from ....work import Work, finish
from ...core.jobs import Jobs
from ...core.model.host import day_number
from ...core.saving.checks import Document
from ...saving import puzzles
from ...saving.markers import PUZZLE_ON_SHOW
from ...saving.puzzles import OnShow
from ...shell.shell import Shell


class PuzzleRun:
    """With a `topic` it gives only those puzzles. Only new puzzles without one move the player's level."""

    def __init__(self, shell: Shell, jobs: Jobs, start: OnShow) -> None:
        self._shell = shell
        self._store = shell.saves.store
        self._jobs = jobs
        self.topic = start.topic
        self.comeback = start.comeback
        self._ready: dict[Level | str, Puzzle] = {}
        self._tries = puzzles.read_results(self._store).tries
        if start.puzzle and has_answer(start.puzzle):
            self._show(start.puzzle)
        else:
            self.advance()

    @property
    def level(self) -> Level:
        return level_after(self._tries)

    def advance(self) -> None:
        """The player's own positions take turns with new ones."""
        self.comeback = None if self.comeback else self._due()
        if self.comeback:
            self._show(self.comeback.shown)
        else:
            wanted = self.topic or self.level
            self._show(self._ready.pop(wanted) if wanted in self._ready else finish(self._making(wanted)))

    def _due(self) -> Comeback | None:
        due = due_on(puzzles.read_comebacks(self._store), day_number(self._shell.host))
        fitting = (each for each in due if self.topic in ("", each.puzzle.topic))
        return next((each for each in fitting if has_answer(each.puzzle)), None)

    def _making(self, wanted: Level | str) -> Work[Puzzle]:
        return making(wanted, Chance(self._shell.host.seed()))

    def _show(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self._keep(OnShow(self.topic, puzzle, self.comeback))
        self._jobs.start("ahead", self._making_ahead(), at_once=False)

    def _making_ahead(self) -> Work[None]:
        """One for every level that this puzzle's outcome could lead to."""
        levels = [self.level, *(level_after(with_try(self._tries, outcome, 0)) for outcome in PuzzleOutcome)]
        for wanted in [self.topic] if self.topic else levels:
            if wanted not in self._ready:
                self._ready[wanted] = yield from self._making(wanted)

    def record(self, outcome: PuzzleOutcome) -> None:
        rated, when = not (self.topic or self.comeback), self._shell.host.unix_time()
        topic = self.topic or self.puzzle.topic

        def change(document: Document) -> Document:
            tries, solved = puzzles.results_in(document)
            return {
                "tries": with_try(tries, outcome, when) if rated else tries,
                "solved": solved | {topic: solved.get(topic, 0) + outcome.is_solved},
            }

        # First, so that no kill and reload can offer an answered puzzle again.
        self._keep(OnShow(self.topic, None, self.comeback))
        self._store.update(puzzles.RESULTS, puzzles.parse_tries, change)
        if self.comeback:
            puzzles.add_comebacks(self._store, [self.comeback.after(outcome, day_number(self._shell.host))])
        self.catch_up()

    def catch_up(self) -> None:
        self._tries = puzzles.read_results(self._store).tries

    def _keep(self, shown: OnShow) -> None:
        """An embed must not decide what the game itself opens on."""
        if not self._shell.address.embed:
            puzzles.keep_on_show(self._store, shown)

    def end(self) -> None:
        if not self._shell.address.embed:
            self._store.remove(PUZZLE_ON_SHOW)
