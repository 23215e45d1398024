"""Simulated players, each with one planted waste or none. Is it named first, and at its true size?

A waste's true size is what the same player saves on the same boards without it.
"""

from collections import Counter
from statistics import median

from minesweeper_core.coach.logic import Logic, LogicClassifier
from minesweeper_core.coach.plans import distance
from minesweeper_core.generator.chance import Chance
from minesweeper_core.generator.no_guess import searching
from minesweeper_core.rules.board import Board
from minesweeper_core.rules.game import Game
from minesweeper_core.rules.grid import squares
from minesweeper_core.rules.moves import Action, Move
from minesweeper_core.rules.record import Record
from minesweeper_core.rules.sizes import DIFFICULTIES, Size
from minesweeper_core.stats.sittings import RECENT_GAMES
from minesweeper_core.stats.waste import Kind, Waste, observe, wastes_of
from minesweeper_core.work import finish

from .insights import pick

PLAYERS = 70
# What each must be told first. One who never chords may still plant the flags, or none.
HABITS = {
    "no chords": Kind.CHORDS,
    "flags but no chords": Kind.CHORDS,
    "needless flags": Kind.FLAGS,
    "slow at 1-1": Logic.ONE_ONE,
    "slow at 1-2": Logic.ONE_TWO,
    "pauses": Kind.PAUSES,
    "none": None,
}
_SLOW_MS, _PAUSE_MS, _PAUSE_IN = 5_000, 5_000, 25


def _varied(ms: int, chance: Chance) -> int:
    """From half to twice as long."""
    return round(ms * 2 ** (chance.below(201) / 100 - 1))


class _Player:
    """Works outward from the last move, and chords wherever that saves a click."""

    def __init__(self, habit: str, click_ms: int, board: Board, seed: int) -> None:
        assert board.start is not None
        self._habit, self._click_ms = habit, click_ms
        # Apart, so that a delay does not change the times of the clicks that follow it.
        self._clicks, self._delays = Chance(seed), Chance(seed + 1)
        self.game, self._ms, self._near, self._wanted_flags = Game(board), 0, board.start, 0
        self.game.play(Move(Action.OPEN, board.start))
        while not self.game.over:
            self._turn()

    def _click(self, action: Action, mask: int) -> None:
        for square in squares(mask):
            if action is Action.CHORD or not self.game.opened >> square & 1:
                self._ms += _varied(self._click_ms, self._clicks)
                self.game.play(Move(action, square, self._ms))

    def _turn(self) -> None:
        game, habit, grid = self.game, self._habit, self.game.grid
        classifier = LogicClassifier(game.clues)
        safe = finish(classifier.simplest_proof()).safe
        square = self._near = min(squares(safe), key=lambda each: distance(grid, 1 << each, self._near))
        if habit == "pauses" and not self._delays.below(_PAUSE_IN):
            self._ms += _varied(_PAUSE_MS, self._delays)
        if habit == f"slow at {finish(classifier.simplest_proof(1 << square)).logic}":
            self._ms += _varied(_SLOW_MS, self._delays)
        if habit == "needless flags":
            self._click(Action.FLAG, classifier.mines & ~game.flags)
        chords = []
        for number in squares(grid.neighbours(square) & game.opened):
            hidden = grid.neighbours(number) & ~game.opened
            if (mines := hidden & classifier.mines).bit_count() == game.clues.numbers[number]:
                saved = (hidden ^ mines).bit_count() - (mines & ~self._wanted_flags).bit_count() - 1
                chords.append((saved, number, mines, hidden ^ mines))
        saved, number, mines, targets = max(chords, default=(0, 0, 0, 0))
        if saved <= 0:
            self._click(Action.OPEN, 1 << square)
            return
        self._wanted_flags |= mines
        if habit != "no chords":
            self._click(Action.FLAG, mines & ~game.flags)
        self._click(*((Action.OPEN, targets) if "no chords" in habit else (Action.CHORD, 1 << number)))


def played(habit: str, click_ms: int, board: Board, seed: int) -> Game:
    return _Player(habit, click_ms, board, seed).game


def simulate(habit: str, size: Size, seed: int) -> tuple[list[Waste], float]:
    """What the player is told after a run of games, and the true milliseconds a game of their habit."""
    chance, observed, lost = Chance(seed), [], 0
    click_ms = 250 + chance.below(450)
    for _ in range(RECENT_GAMES):
        board = finish(searching(size, pick((1 << size.width * size.height) - 1, chance), chance)).board
        times = chance.bits64()
        own, without = (played(each, click_ms, board, times) for each in (habit, "none"))
        lost += own.moves[-1].ms - without.moves[-1].ms
        observed.append(finish(observe(Record.of(own))))
    return wastes_of(observed), lost / RECENT_GAMES


def outcome(habit: str, wastes: list[Waste], true_ms: float) -> str:
    named = [each.logic or each.kind for each in wastes]
    if set(named) - {HABITS[habit]}:
        return "told something false"
    if not named:
        return "right" if habit == "none" else "not told"
    return "right" if abs(wastes[0].ms - true_ms) <= true_ms / 3 else "wrong size"


def main() -> None:
    for name in "intermediate", "expert":
        _report(name)


def _report(name: str) -> None:
    size, totals = DIFFICULTIES[name], Counter[str]()
    for first, habit in enumerate(HABITS):
        runs = [simulate(habit, size, seed) for seed in range(first, PLAYERS, len(HABITS))]
        counts = Counter(outcome(habit, *run) for run in runs)
        told = median(wastes[0].ms if wastes else 0 for wastes, _ in runs)
        true = median(ms for _, ms in runs)
        print(f"{habit}: {dict(counts)}; median {told / 1000:.1f} s told, {true / 1000:.1f} s true")
        totals += counts
    print(f"Of {PLAYERS} players after {RECENT_GAMES} no-guess {name} games: {dict(totals)}")
