"""Where a player could win seconds: what one game shows, and what several add up to."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from statistics import fmean, median, stdev
from typing import NamedTuple

from ..coach.chords import find_missed_chords
from ..coach.logic import Logic
from ..coach.pace import pacing
from ..coach.review import Verdict, explaining_loss
from ..rules.game import Game
from ..rules.grid import mask_of, squares
from ..rules.moves import Action
from ..rules.record import Record
from ..work import Work
from .figures import game_figures
from .sittings import FEWEST_GAMES

_LONGEST_MS = 30_000  # a longer move is a break, and would swamp the rest
_SHORTEST_PAUSE_MS, _PAUSE_IN_CLICKS = 2_000, 3  # beyond the time of the move's clicks
_FEWEST_CASES = 3
_SPARE_FLAGS = 1 / 3  # up to this share of unused flags is the price of flagging at all
_STANDARD_ERRORS = 3  # by which a kind of logic must be slower than plain moves, to rule out chance
_LEAST_OF_LARGEST = 0.1  # a smaller waste may be only an echo of the largest
_LEAST_SHARE = 0.02  # of a game's time: less is not worth a word


class Kind(StrEnum):
    CHORDS = "chords"
    FLAGS = "flags"
    LOGIC = "logic"
    PAUSES = "pauses"
    GUESSES = "guesses"


class Turn(NamedTuple):
    """A move that opened something, with the flags that led up to it. `at` is its index in the record."""

    at: int
    logic: Logic
    clicks: int
    ms: int


class Observed(NamedTuple):
    """Of one game. The lists of times are those of single clicks."""

    ms: int
    fraction: float  # of the board's 3BV that was solved
    turns: list[Turn]
    clicks_saved: int  # by the chords that were not made
    replaced_ms: list[int]  # the clicks that they would have replaced, but for the first of each
    flags: int
    unused_flags_ms: list[int]
    needless_guess: int | None  # the index of the one that lost the game


class Waste(NamedTuple):
    """`ms` is for a whole board. `moment` is the worst case: the index of a game, and of its move."""

    kind: Kind
    ms: int
    logic: Logic | None = None
    moment: tuple[int, int] | None = None


def observe(record: Record) -> Work[Observed]:
    assert record.board
    moves, game = record.moves, record.replay()
    took = [min(move.ms - moves[max(at - 1, 0)].ms, _LONGEST_MS) for at, move in enumerate(moves)]
    timings = (yield from pacing(record)).timings
    turns, last = [], next(at for at, move in enumerate(moves) if move.action is Action.OPEN)
    # A fatal move is left out: no logic proves it, though it may have been no guess.
    for at, ms, logic in timings[:-1] if game.exploded else timings:
        turns.append(Turn(at, logic, at - last, min(ms, _LONGEST_MS)))
        last = at
    # A chord is worth making only if it pays for its flags, whether or not the player planted them anyway.
    planted, used = _flags(record)
    missed = yield from find_missed_chords(record, used)
    wanted = mask_of(square for each in missed for square in squares(each.mines))
    saved = sum(each.clicks for each in missed) + (wanted & mask_of(planted)).bit_count()
    # In a lost game, a flag near hidden squares might still have been used.
    spared = used | wanted | game.grid.dilate(game.grid.dilate(game.clues.hidden & ~record.board.mines))
    unused = [took[at] for square, at in planted.items() if not spared >> square & 1]
    opened_at = {move.square: at for at, move in enumerate(moves) if move.action is Action.OPEN}
    replaced = [
        took[at] for each in missed for square in squares(each.safe) if (at := opened_at[square]) > each.index
    ]
    fatal = (yield from explaining_loss(record)) if game.exploded and timings else None
    needless = fatal.index if fatal and fatal.verdict is Verdict.NEEDLESS_GUESS else None
    fraction = game_figures(record, game).fraction_solved
    return Observed(sum(took), fraction, turns, saved, replaced, len(planted), unused, needless)


def _flags(record: Record) -> tuple[dict[int, int], int]:
    """The index of the move that flagged each square, and the flags that a chord made use of."""
    game, planted, used = Game(record.board or record.size), {}, 0
    for at, move in enumerate(record.moves):
        if move.action is Action.CHORD and game.targets(move):
            used |= game.grid.neighbours(move.square) & game.flags
        if game.play(move) and move.action is Action.FLAG and game.opened:
            planted[move.square] = at
    return planted, used


def wastes_of(games: Sequence[Observed]) -> list[Waste]:
    """The largest first, and only those that are clearly there."""
    plain = [turn for game in games for turn in game.turns if turn.logic is Logic.ONE_NUMBER]
    boards = sum(game.fraction for game in games)
    if len(games) < FEWEST_GAMES or len(plain) < _FEWEST_CASES:
        return []
    usual = median(turn.ms / turn.clicks for turn in plain)
    pause_ms = max(_SHORTEST_PAUSE_MS, _PAUSE_IN_CLICKS * usual)
    quick = [turn for turn in plain if turn.ms - usual * turn.clicks < pause_ms]
    click_ms = sum(turn.ms for turn in quick) / sum(turn.clicks for turn in quick)

    def worth(clicks: int, times: Iterable[int]) -> float:
        """A click that is saved is worth no more than a usual one, since the thought before it remains."""
        return clicks * min(fmean([*times] or [0]), click_ms)

    flags = [ms for game in games for ms in game.unused_flags_ms]
    flags *= len(flags) > _SPARE_FLAGS * sum(game.flags for game in games)
    chords = worth(
        sum(game.clicks_saved for game in games), (ms for game in games for ms in game.replaced_ms)
    )
    totals = [Waste(Kind.CHORDS, round(chords)), Waste(Kind.FLAGS, round(worth(len(flags), flags)))]
    totals += _thinking(games, click_ms, pause_ms)
    found = [each._replace(ms=round(each.ms / boards)) for each in totals] + _thrown_away(games)
    game_ms = sum(game.ms for game in games) / boards
    least = max(_LEAST_SHARE * game_ms, _LEAST_OF_LARGEST * max(each.ms for each in found))
    return sorted((each for each in found if each.ms > least), key=lambda each: -each.ms)


def _thinking(games: Sequence[Observed], click_ms: float, pause_ms: float) -> list[Waste]:
    """The time beyond their clicks of each slow kind of logic, and of all other moves that were pauses."""
    extra: dict[Logic, list[tuple[float, int, int]]] = {}
    for place, game in enumerate(games):
        for turn in game.turns:
            extra.setdefault(turn.logic, []).append((turn.ms - click_ms * turn.clicks, place, turn.at))
    # Pauses come at any kind of move, so this much of each is no fault of its logic.
    plain = [ms for ms, _, _ in extra[Logic.ONE_NUMBER]]
    usual, spread, slow_ms = fmean(plain), stdev(plain), median(plain) + click_ms
    found, pauses, paused_ms = [], [], 0.0
    for logic, turns in extra.items():
        slower = fmean(ms for ms, _, _ in turns) - usual
        slow = sum(ms > slow_ms for ms, _, _ in turns)
        is_usual = slow >= _FEWEST_CASES and (2 * slow > len(turns) or slower > 2 * spread)
        if is_usual and slower > _STANDARD_ERRORS * spread / len(turns) ** 0.5:
            found.append(Waste(Kind.LOGIC, round(slower * len(turns)), logic, max(turns)[1:]))
            paused_ms += max(usual, 0) * len(turns)
        else:
            pauses += [turn for turn in turns if turn[0] >= pause_ms]
    if len(pauses) >= _FEWEST_CASES:
        found.append(
            Waste(Kind.PAUSES, round(paused_ms + sum(ms for ms, _, _ in pauses)), None, max(pauses)[1:])
        )
    return found


def _thrown_away(games: Sequence[Observed]) -> list[Waste]:
    """The time of the games that a needless guess lost, spread over all games. One is an accident."""
    lost = [
        (game.ms, place, at) for place, game in enumerate(games) if (at := game.needless_guess) is not None
    ]
    if len(lost) < 2:
        return []
    return [Waste(Kind.GUESSES, sum(ms for ms, _, _ in lost) // len(games), None, max(lost)[1:])]
