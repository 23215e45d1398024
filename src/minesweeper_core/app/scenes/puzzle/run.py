"""Chooses each puzzle of a run, and records how it went."""

from ....coach.puzzles.making import make_puzzle
from ....coach.puzzles.puzzle import Level, Puzzle, has_answer
from ....coach.puzzles.rating import PuzzleOutcome, level_after, with_try
from ....coach.puzzles.repeats import RepeatPuzzle, due_on
from ....generator.chance import Chance
from ....work import Work, finish
from ...core.jobs import Jobs
from ...core.model.host import day_number
from ...saving.learning import puzzles
from ...saving.learning.puzzles import OnShow
from ...shell.shell import Shell


class PuzzleRun:
    """With a `topic` it gives only those puzzles. Only new puzzles without one move the player's level."""

    def __init__(self, shell: Shell, jobs: Jobs, start: OnShow) -> None:
        self._shell = shell
        self._saves = shell.saves
        self._jobs = jobs
        self.topic = start.topic
        self.repeat = start.repeat
        self._ready: dict[Level | str, Puzzle] = {}
        self._tries = self._saves.read(puzzles.PUZZLE_RESULTS).tries
        if start.puzzle and has_answer(start.puzzle):
            self._show(start.puzzle)
        else:
            self.advance()

    @property
    def level(self) -> Level:
        return level_after(self._tries)

    def advance(self) -> None:
        """The player's own positions take turns with new ones."""
        self.repeat = None if self.repeat else self._due()
        if self.repeat:
            self._show(self.repeat.shown)
        else:
            wanted = self.topic or self.level
            self._show(
                self._ready.pop(wanted) if wanted in self._ready else finish(self._make_puzzle(wanted))
            )

    def _due(self) -> RepeatPuzzle | None:
        due = due_on(self._saves.read(puzzles.REPEATS), day_number(self._shell.host))
        fitting = (each for each in due if self.topic in ("", each.puzzle.topic))
        return next((each for each in fitting if has_answer(each.puzzle)), None)

    def _make_puzzle(self, wanted: Level | str) -> Work[Puzzle]:
        return make_puzzle(wanted, Chance(self._shell.host.seed()))

    def _show(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self._keep(OnShow(self.topic, puzzle, self.repeat))
        self._jobs.start("ahead", self._make_next_puzzles(), at_once=False)

    def _make_next_puzzles(self) -> Work[None]:
        """Make the next puzzle in advance, for each level that this one's outcome could lead to."""
        levels = [self.level, *(level_after(with_try(self._tries, outcome, 0)) for outcome in PuzzleOutcome)]
        for wanted in [self.topic] if self.topic else levels:
            if wanted not in self._ready:
                self._ready[wanted] = yield from self._make_puzzle(wanted)

    def save_outcome(self, outcome: PuzzleOutcome) -> None:
        rated_at = None if self.topic or self.repeat else self._shell.host.unix_time()
        topic = self.topic or self.puzzle.topic
        # First, so that no kill and reload can offer an answered puzzle again.
        self._keep(OnShow(self.topic, None, self.repeat))
        self._saves.update(
            puzzles.PUZZLE_RESULTS, lambda old: puzzles.with_outcome(old, topic, outcome, rated_at)
        )
        if self.repeat:
            self._saves.add(puzzles.REPEATS, [self.repeat.after(outcome, day_number(self._shell.host))])
        self.on_storage_changed()

    def on_storage_changed(self) -> None:
        self._tries = self._saves.read(puzzles.PUZZLE_RESULTS).tries

    def _keep(self, shown: OnShow) -> None:
        """Store the puzzle on show, so that a reload returns to it. Embeds store none."""
        if not self._shell.address.embed:
            self._saves.replace(puzzles.ON_SHOW, puzzles.on_show_fields(shown))

    def end(self) -> None:
        if not self._shell.address.embed:
            self._saves.leave_puzzles()
