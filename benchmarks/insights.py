"""Simulated players, each with one planted weakness or none. What do the insights tell them?"""

import math
from collections import Counter

from minesweeper_core import analyse, best_move
from minesweeper_core.coach.logic import LogicClassifier
from minesweeper_core.coach.pace import pacing
from minesweeper_core.generator.chance import Chance
from minesweeper_core.generator.classic import classic_board
from minesweeper_core.rules.game import Game
from minesweeper_core.rules.grid import squares
from minesweeper_core.rules.moves import Action, Move
from minesweeper_core.rules.record import Record
from minesweeper_core.rules.sizes import DIFFICULTIES, Size
from minesweeper_core.stats.insights import habits_of, where_time_goes, why_lost
from minesweeper_core.stats.summary import Cause, Summary, summarise_game
from minesweeper_core.work import finish

PLAYERS, GAMES = 200, 12
_PATTERNS = ("1-1", "1-2")
WEAKNESSES = ("needless-guess", "poor-guess", "wrong-flag", "none", *_PATTERNS)
_USUAL_MS, _SLOW_MS = 700, 5000
_SLIP_IN = 25  # a needless guess or a wrong flag comes once in this many moves


def pick(mask: int, chance: Chance) -> int:
    options = list(squares(mask))
    return options[chance.below(len(options))]


def _next_opening(game: Game, weakness: str, chance: Chance) -> tuple[int, bool]:
    """The square, and whether it needs the pattern at which this player is slow."""
    clues = game.clues
    classifier = LogicClassifier(clues)
    way = finish(classifier.simplest_proof())
    if weakness == "needless-guess" and not chance.below(_SLIP_IN):
        found = analyse(clues)
        if unproven := clues.hidden & ~(found.safe_mask | found.mine_mask):
            return pick(unproven, chance) if way.safe else game.grid.square(*best_move(clues)), False
    if way.safe:
        square = pick(way.safe, chance)
        return square, finish(classifier.simplest_proof(1 << square)).logic == weakness
    if weakness == "poor-guess":
        return pick(clues.hidden & ~analyse(clues).mine_mask, chance), False
    return game.grid.square(*best_move(clues)), False


def _play(weakness: str, size: Size, chance: Chance) -> Game:
    start = chance.below(size.width * size.height)
    game, ms = Game(classic_board(size, start, chance)), 0
    game.play(Move(Action.OPEN, start))
    while not game.over:
        for square in squares(LogicClassifier(game.clues).mines & ~game.flags):
            game.play(Move(Action.FLAG, square, ms))
        if weakness == "wrong-flag" and not chance.below(_SLIP_IN):
            game.play(
                Move(
                    Action.FLAG,
                    pick(game.grid.dilate(game.opened) & ~game.opened & ~game.flags or game.flags, chance),
                    ms,
                )
            )
        square, is_slow = _next_opening(game, weakness, chance)
        # Each move takes from half to twice the usual time.
        ms += round((_SLOW_MS if is_slow else _USUAL_MS) * math.pow(2, chance.below(201) / 100 - 1))
        if game.flags >> square & 1:
            game.play(Move(Action.CLEAR, square, ms))
        game.play(Move(Action.OPEN, square, ms))
    return game


def simulated_games(weakness: str, size: Size, chance: Chance) -> list[Summary]:
    games = [_play(weakness, size, chance) for _ in range(GAMES)]
    return [
        finish(summarise_game(Record.of(game), finish(pacing(Record.of(game))), lost=bool(game.exploded)))
        for game in games
    ]


def told(games: list[Summary]) -> set[str]:
    """Every weakness that a card names."""
    losses, habits, times = why_lost(games), habits_of(games), where_time_goes(games)
    named = {each.value for each in habits.repeated} if habits else set()
    if losses and losses.causes[0][0] is not Cause.BAD_LUCK:
        named.add(losses.causes[0][0].value)
    if times and times.slowest:
        named.add(times.topic or "slow guesses")
    return named


def _outcome(weakness: str, games: list[Summary]) -> str:
    named, habits, times = told(games), habits_of(games), where_time_goes(games)
    if named - {weakness}:
        return "told something false"
    if named or weakness == "none":
        return "told"
    card = times if weakness in _PATTERNS else habits
    return "too early" if card is None or card.is_too_early else "told something false"


def main() -> None:
    outcomes: dict[str, Counter[tuple[str, str]]] = {
        name: Counter() for name in ("both", "beginner", "intermediate")
    }
    for player in range(PLAYERS):
        # A fifth of the players have each kind of weakness, and the slow ones are slow at either pattern.
        weakness = WEAKNESSES[player % 5 + (player % 10 == 9)]
        games = {
            name: simulated_games(weakness, DIFFICULTIES[name], Chance(player))
            for name in ("beginner", "intermediate")
        }
        for name, played in (games | {"both": games["beginner"] + games["intermediate"]}).items():
            outcomes[name][_outcome(weakness, played), weakness] += 1
    for name, counts in outcomes.items():
        print(f"After {GAMES} games on {name}:")
        for outcome in ("told", "too early", "told something false"):
            parts = {
                weakness: counts[outcome, weakness] for weakness in WEAKNESSES if counts[outcome, weakness]
            }
            print(f"  {outcome}: {sum(parts.values())} of {PLAYERS} {parts or ''}")
