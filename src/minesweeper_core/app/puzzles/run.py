"""Chooses each puzzle of a run, and records how it went."""

from ...coach.puzzles.making import making
from ...coach.puzzles.puzzle import Puzzle, has_answer
from ...coach.puzzles.rating import ROUND, PuzzleOutcome, Try, next_request, standing_after
from ...coach.puzzles.repeats import RepeatPuzzle, due_on
from ...generator.chance import Chance
from ...work import Work, finish
from ..engine.host import day_number
from ..engine.jobs import Jobs
from ..engine.slots import PUZZLES
from ..shell.app import App
from ..store.saves import OPEN_SCENE
from . import documents
from .documents import OnShow, Round

_NEXT_JOB = "next puzzle"


class PuzzleRun:
    """With a `topic` it gives only those puzzles. Only new puzzles without one move the player's rating."""

    def __init__(self, app: App, jobs: Jobs, topic: str, *, own_first: bool) -> None:
        """With `own_first`, all of the player's own positions come first, whether they are due or not."""
        self._app = app
        self._saves = app.saves
        self._jobs = jobs
        self.topic = topic
        start = OnShow() if app.address.embed else self._saves.read(documents.ROUNDS).get(topic, OnShow())
        if own_first or not start.puzzle:
            start = OnShow(round=start.round)
        _, self.repeat, self.round, self.hinted = start
        self._tries = self._saves.reader(documents.TRIES)
        self._repeats = self._saves.reader(documents.REPEATS)
        self.standing = app.derived(lambda: documents.standing_of(self._tries()))
        own = [each for each in self._repeats() if not each.retired] if own_first else []
        self._own = [each for each in reversed(own) if each.puzzle.practises(self.topic)]
        self._ready: Puzzle | None = None
        self._served: list[RepeatPuzzle] = []  # so that one that was skipped does not return in this run
        if start.puzzle and has_answer(start.puzzle):
            self._show_puzzle(start.puzzle)
        else:
            self.advance()

    @property
    def is_round_over(self) -> bool:
        return len(self.round.answers) == ROUND

    def advance(self) -> None:
        """The player's own positions that are due take turns with new ones."""
        self.hinted = False
        self._served += [self.repeat] if self.repeat else []
        if self.is_round_over or not self.round.answers:
            self.round = Round(self.standing().rating)
        self._own = [each for each in self._own if has_answer(each.puzzle)]
        self.repeat = self._own.pop(0) if self._own else None if self.repeat else self._due_repeat()
        if self.repeat:
            self._show_puzzle(self.repeat.shown)
        else:
            while _NEXT_JOB in self._jobs:
                self._jobs.advance()
            puzzle, self._ready = self._ready or finish(self._make_puzzle(None)), None
            self._show_puzzle(puzzle)

    def _due_repeat(self) -> RepeatPuzzle | None:
        due = (
            each for each in due_on(self._repeats(), day_number(self._app.host)) if each not in self._served
        )
        return next(
            (each for each in due if each.puzzle.practises(self.topic) and has_answer(each.puzzle)), None
        )

    def _make_puzzle(self, after: Puzzle | None) -> Work[Puzzle]:
        chance = Chance(self._app.host.seed())
        if self.topic:
            return making(self.topic, chance)
        met = [level for level, _ in self.round.answers] + ([after.level] if after else [])
        level, size = next_request(self.standing().rating, met[len(met) // ROUND * ROUND :], chance)
        return making(level, chance, size)

    def _show_puzzle(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self._store_shown(puzzle)
        # The next one is made while the player thinks.
        if self._ready is None and _NEXT_JOB not in self._jobs:
            self._jobs.start(_NEXT_JOB, self._make_puzzle(puzzle), self._made, first_ms=0)

    def _made(self, puzzle: Puzzle) -> None:
        self._ready = puzzle
        self._repeats()  # parses them while the player thinks, and not when Next is pressed

    def mark_hinted(self) -> None:
        self.hinted = True
        self._store_shown(self.puzzle)

    def save_outcome(self, outcome: PuzzleOutcome, ms: int) -> None:
        saves, topic, standing = self._saves, self.topic or self.puzzle.topic, self.standing()
        self.round = self.round._replace(
            answers=(*self.round.answers, (self.puzzle.level, outcome.is_solved))
        )
        # First, so that no kill and reload can offer an answered puzzle again.
        self._store_shown(None)
        if not (self.topic or self.repeat):
            standing = standing_after(standing, self.puzzle, outcome)
        when = self._app.host.unix_time()
        saves.add(documents.TRIES, [Try(standing.rated, when, standing.rating, outcome, topic, ms)])
        if outcome.is_solved:
            saves.add(documents.SOLVED, {topic: saves.read(documents.SOLVED).get(topic, 0) + 1})
        if self.repeat:
            saves.add(documents.REPEATS, [self.repeat.after(outcome, day_number(self._app.host))])

    def _store_shown(self, puzzle: Puzzle | None) -> None:
        """Store the round and its puzzle, so that closing or a reload loses neither. Embeds store none."""
        if not self._app.address.embed:
            shown = {self.topic: OnShow(puzzle, self.repeat, self.round, self.hinted)}
            self._saves.update(documents.ROUNDS, lambda old: documents.with_rounds(old, shown, older=False))
            self._saves.add(OPEN_SCENE, (PUZZLES, self.topic))

    def end(self) -> None:
        if not self._app.address.embed:
            self._saves.add(OPEN_SCENE, ("", ""))
