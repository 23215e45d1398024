"""The risks that a player took in one game, whether or not they lost it."""

from typing import NamedTuple

from ..rules.game import Game
from ..rules.moves import Action
from ..rules.record import Record
from ..work import Work
from .logic import Logic
from .pace import Pace
from .review import Verdict, judge_alone


class Slips(NamedTuple):
    """Counts of moves. Poor guesses are among the forced ones, and wrong flags among the flags."""

    needless_guesses: int = 0
    forced_guesses: int = 0
    poor_guesses: int = 0
    flags: int = 0
    wrong_flags: int = 0


def count_slips(record: Record, pace: Pace) -> Work[Slips]:
    unproven = {timing.index for timing in pace.timings if timing.logic is Logic.GUESS}
    game = Game(record.board or record.size)
    needless = forced = poor = flags = wrong = 0
    for index, move in enumerate(record.moves):
        if game.over:
            break
        # An unproven chord trusts a flag, and that flag is what is counted.
        if index in unproven and move.action is Action.OPEN:
            judged = yield from judge_alone(game, index, move)
            if judged.credit is not None:
                needless += judged.verdict is Verdict.NEEDLESS_GUESS
                forced += judged.verdict is Verdict.FORCED_GUESS
                poor += judged.is_poor_guess
        if game.play(move) and move.action is Action.FLAG and game.board and game.opened:
            flags += 1
            wrong += game.board.safe >> move.square & 1
        yield None
    return Slips(needless, forced, poor, flags, wrong)
