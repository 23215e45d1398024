"""One seeded board, as the solver plays it and as a bot does."""

from itertools import count
from pathlib import Path
from time import process_time
from typing import NamedTuple

from ..coach.review import Verdict, explaining_loss
from ..formats.files import write
from ..generator.chance import Chance
from ..generator.classic import classic_board
from ..generator.generate import SEEDS
from ..rules.board import Board
from ..rules.clues import Clues
from ..rules.game import Game, Status
from ..rules.grid import Place, grid_of
from ..rules.moves import Action, Move
from ..rules.record import Record
from ..rules.sizes import Size
from ..solver.budget import PAGE
from ..solver.census import Cache
from ..solver.numbers import digits_of, settle
from ..solver.play import play
from ..solver.survey import survey_position
from ..work import finish
from .bots import Bot
from .rates import Score

# Where published win rates start: an opening is likeliest to be large away from the edge, and a merely
# safe square is likeliest to be blank in a corner.
STARTS = {"opening": (3, 3), "safe": (0, 0)}
UNJUDGED = "unjudged"  # the position was too hard for the coach to be sure
VERDICTS = (Verdict.MISTAKE.value, Verdict.NEEDLESS_GUESS.value, Verdict.FORCED_GUESS.value, UNJUDGED)
_MS_A_MOVE = 250  # slow enough for a bot's replay to be watched


class Setup(NamedTuple):
    size: Size
    first_click: str
    start: Place

    @property
    def square(self) -> int:
        return grid_of(self.size.width, self.size.height).square(*self.start)

    def board(self, seed: int) -> Board:
        return classic_board(
            self.size, self.square, Chance(seed % SEEDS), opening=self.first_click == "opening"
        )


class Match(NamedTuple):
    """`verdict` is the coach's on the move that lost the bot's game, and `replay` is that game as EVF."""

    solver: Score
    bot: Score
    verdict: str | None = None
    replay: bytes | None = None


def solver_game(setup: Setup, seed: int) -> Score:
    began = process_time()
    won, guesses = play(setup.board(seed), setup.square)
    return Score(1, int(won), guesses, process_time() - began)


class _ProvenSquares:
    """Tells a guess from a proven move. What was proven once stays proven, so most moves need no count."""

    def __init__(self) -> None:
        self._mines = self._safe = 0
        self._cache: Cache = {}

    def is_safe(self, clues: Clues, square: int) -> bool:
        if not self._safe >> square & 1:
            digits = digits_of(clues.numbers)
            self._mines, self._safe = settle(clues, digits, self._mines, self._safe & clues.hidden)
        if not self._safe >> square & 1:
            survey = finish(survey_position(clues, PAGE, self._mines, self._safe, self._cache))
            self._mines, self._safe = survey.mines, survey.safe
        return bool(self._safe >> square & 1)


def match(setup: Setup, bot: Bot, with_replay: bool, seed: int) -> Match:
    """The first move is made for both players, since the board was laid around it."""
    bot.prepare(seed % SEEDS)
    game, proofs = Game(setup.board(seed)), _ProvenSquares()
    game.play(Move(Action.OPEN, setup.square))
    guesses, seconds = 0, 0.0
    while not game.over:
        clues, began = game.clues, process_time()
        square = bot.move(clues, seed % SEEDS)
        seconds += process_time() - began
        guesses += not proofs.is_safe(clues, square)
        game.play(Move(Action.OPEN, square, _MS_A_MOVE * len(game.moves)))
    scores = solver_game(setup, seed), Score(1, int(game.status is Status.WON), guesses, seconds)
    if game.status is Status.WON:
        return Match(*scores)
    record = Record.of(game)
    judgement = finish(explaining_loss(record))
    verdict = UNJUDGED if judgement.credit is None else judgement.verdict.value
    return Match(*scores, verdict, write(record, ".evf") if with_replay else None)


def save_replay(folder: Path, name: str, replay: bytes) -> None:
    """Another bot's game on the same board keeps its file."""
    for copy in count(1):
        path = folder / (f"{name}.evf" if copy == 1 else f"{name}-{copy}.evf")
        if not path.exists():
            path.write_bytes(replay)
        if path.is_file() and path.read_bytes() == replay:
            return
