"""Simulated players, each with one planted weakness or none. What do the insights tell them?"""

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
from minesweeper_core.stats.insights import habits_of, why_lost
from minesweeper_core.stats.summary import Cause, Summary, summarise_game
from minesweeper_core.work import finish

PLAYERS, GAMES = 100, 20
WEAKNESSES = ("needless-guess", "poor-guess", "wrong-flag", "none")
_SLIP_IN = 25  # a needless guess or a wrong flag comes once in this many moves


def pick(mask: int, chance: Chance) -> int:
    options = list(squares(mask))
    return options[chance.below(len(options))]


def _next_opening(game: Game, weakness: str, chance: Chance) -> int:
    clues = game.clues
    way = finish(LogicClassifier(clues).simplest_proof())
    if weakness == "needless-guess" and not chance.below(_SLIP_IN):
        found = analyse(clues)
        if unproven := clues.hidden & ~(found.safe_mask | found.mine_mask):
            return pick(unproven, chance) if way.safe else game.grid.square(*best_move(clues))
    if way.safe:
        return pick(way.safe, chance)
    if weakness == "poor-guess":
        return pick(clues.hidden & ~analyse(clues).mine_mask, chance)
    return game.grid.square(*best_move(clues))


def _play(weakness: str, size: Size, chance: Chance) -> Game:
    start = chance.below(size.width * size.height)
    game = Game(classic_board(size, start, chance))
    game.play(Move(Action.OPEN, start))
    while not game.over:
        for square in squares(LogicClassifier(game.clues).mines & ~game.flags):
            game.play(Move(Action.FLAG, square))
        if weakness == "wrong-flag" and not chance.below(_SLIP_IN):
            game.play(
                Move(
                    Action.FLAG,
                    pick(game.grid.dilate(game.opened) & ~game.opened & ~game.flags or game.flags, chance),
                )
            )
        square = _next_opening(game, weakness, chance)
        if game.flags >> square & 1:
            game.play(Move(Action.CLEAR, square))
        game.play(Move(Action.OPEN, square))
    return game


def simulated_games(weakness: str, size: Size, chance: Chance) -> list[Summary]:
    games = [_play(weakness, size, chance) for _ in range(GAMES)]
    return [
        finish(summarise_game(Record.of(game), finish(pacing(Record.of(game))), lost=bool(game.exploded)))
        for game in games
    ]


def told(games: list[Summary]) -> set[str]:
    """Every weakness that a card names."""
    losses, habits = why_lost(games), habits_of(games)
    named = {each.value for each in habits.repeated} if habits else set()
    if losses and losses.causes[0][0] is not Cause.BAD_LUCK:
        named.add(losses.causes[0][0].value)
    return named


def _outcome(weakness: str, games: list[Summary]) -> str:
    named = told(games)
    if named - {weakness}:
        return "told something false"
    return "told" if named or weakness == "none" else "not yet told"


def main() -> None:
    outcomes: dict[str, Counter[tuple[str, str]]] = {name: Counter() for name in ("beginner", "intermediate")}
    for player in range(PLAYERS):
        weakness = WEAKNESSES[player % len(WEAKNESSES)]
        games = {
            name: simulated_games(weakness, DIFFICULTIES[name], Chance(player))
            for name in ("beginner", "intermediate")
        }
        for name, played in games.items():
            outcomes[name][_outcome(weakness, played), weakness] += 1
    for name, counts in outcomes.items():
        print(f"After {GAMES} games on {name}:")
        for outcome in ("told", "not yet told", "told something false"):
            parts = {
                weakness: counts[outcome, weakness] for weakness in WEAKNESSES if counts[outcome, weakness]
            }
            print(f"  {outcome}: {sum(parts.values())} of {PLAYERS} {parts or ''}")
