"""Where a game's time went: the seconds and the simplest logic of each move that opened something."""

from collections.abc import Callable
from typing import NamedTuple

from ..messages import Message, msg
from ..rules.game import Game
from ..rules.record import Record
from ..work import Work
from .explanations import summarise_plan
from .logic import LOGIC_NAMES, RANK, Logic, LogicClassifier
from .plans import plan_proof
from .remarks import Remark, remark

MOST_PAUSES = 5
_SHORTEST_PAUSE_MS = 2000
_PAUSE_OVER_MEDIAN = 3
_STRIP_LENGTH = 10
_BARS = "▁▂▃▄▅▆▇█"


class Timing(NamedTuple):
    """Of `record.moves[index]`. `ms` runs from the opening before it, so it includes any flags between."""

    index: int  # type: ignore[assignment]  # hides tuple.index, which nobody needs here
    ms: int
    logic: Logic


class Pace(NamedTuple):
    """The timings of a game's judged moves. With `rest_ms`, after the last, they add up to its time."""

    timings: tuple[Timing, ...]
    rest_ms: int

    def ms_by_logic(self) -> dict[Logic, int]:
        """Simplest first, and only the logic that was used."""
        totals: dict[Logic, int] = {}
        for timing in sorted(self.timings, key=lambda timing: RANK[timing.logic]):
            totals[timing.logic] = totals.get(timing.logic, 0) + timing.ms
        return totals

    def pauses(self) -> list[Timing]:
        """The few moves that took far longer than this game's usual one, longest first."""
        by_time = sorted(self.timings, key=lambda timing: -timing.ms)
        usual = by_time[len(by_time) // 2].ms if len(by_time) > 2 else 0
        least = max(_SHORTEST_PAUSE_MS, _PAUSE_OVER_MEDIAN * usual)
        return [timing for timing in by_time[:MOST_PAUSES] if timing.ms >= least]

    def line(self, written: Callable[[int], Message]) -> Message | None:
        """The one thing worth saying on the result card. `written` puts milliseconds into words."""
        if pauses := self.pauses():
            time, logic = written(pauses[0].ms), LOGIC_NAMES[pauses[0].logic]
            return msg("Longest pause: {time} · {logic}", time=time, logic=logic)
        if self.timings:
            return msg(
                "Pace: {time} a move", time=written(sum(self.ms_by_logic().values()) // len(self.timings))
            )
        return None

    def strip(self) -> str:
        """A bar for each tenth of the moves, as tall as it was slow. It tells nothing of the board."""
        moves = len(self.timings)
        length = min(moves, _STRIP_LENGTH)
        parts = [self.timings[at * moves // length : (at + 1) * moves // length] for at in range(length)]
        means = [sum(timing.ms for timing in part) / len(part) for part in parts]
        slowest = max(means, default=0) or 1
        return "".join(_BARS[round((len(_BARS) - 1) * mean / slowest)] for mean in means)


def pacing(record: Record) -> Work[Pace]:
    game = Game(record.board or record.size)
    timings = []
    mines = safe = since = now = 0
    for index, move in enumerate(record.moves):
        if game.over:
            break
        now = max(now, move.ms)
        if game.opened and (targets := game.targets(move)):
            logic = Logic.ONE_NUMBER
            if targets & ~safe:
                classifier = LogicClassifier(game.clues, mines, safe)
                mines, safe = classifier.mines, classifier.safe
                logic = (yield from classifier.simplest_proof(targets)).logic
            timings.append(Timing(index, now - since, logic))
            since = now
        game.play(move)
        yield None
    return Pace(tuple(timings), now - since)


class EasiestMove(NamedTuple):
    """The easiest move in a position, with the remark that explains it."""

    logic: Logic
    remark: Remark


def find_easiest_move(game: Game) -> Work[EasiestMove]:
    """The easiest move that a game in play has to offer, nearest to its last move."""
    clues = game.clues
    classifier = LogicClassifier(clues)
    way = yield from classifier.simplest_proof()
    if not way.safe:
        return EasiestMove(way.logic, remark(msg("No safe square was found.")))
    near = game.moves[-1].square if game.moves else None
    plan = yield from plan_proof(clues, game.flags & classifier.mines, way.safe, near)
    return EasiestMove(way.logic, (yield from summarise_plan(clues, game.flags, plan)))
