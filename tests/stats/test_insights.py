from functools import cache

import pytest

from benchmarks.insights import WEAKNESSES, simulated_games, told
from benchmarks.plain_logic import Position
from minesweeper_core.coach.logic import Logic
from minesweeper_core.coach.pace import pacing
from minesweeper_core.coach.puzzles.making import making
from minesweeper_core.generator.chance import Chance
from minesweeper_core.rules.moves import Action, Move
from minesweeper_core.rules.sizes import Size
from minesweeper_core.stats.insights import where_time_goes, why_lost
from minesweeper_core.stats.summary import LONGEST_MOVE_MS, Cause, Spent, Summary, summarise_game
from minesweeper_core.work import finish
from tests.coach.players import timed_record
from tests.coach.records import COIN_TOSS, WALL, record


def summary(played):
    return finish(summarise_game(played, finish(pacing(played)), lost=bool(played.replay().exploded)))


@cache
def summaries(slow_at):
    return [summary(timed_record(Size(9, 9, 18), seed, slow_at)) for seed in range(20)]


@pytest.mark.parametrize("pattern", ["1-2", "1-1"])
def test_a_player_slow_only_at_one_pattern_is_told_that_and_given_those_puzzles(pattern):
    times = where_time_goes(summaries(pattern))
    assert (times.slowest.logic, times.slowest.spent.mean_ms) == (pattern, 6000)
    assert [cost.logic for cost in times.costs if cost.spent.mean_ms > 500] == [pattern]
    clues = finish(making(times.topic, Chance(1))).clues
    assert Position(str(clues), clues.mines).logic() == pattern


def test_an_even_player_is_told_of_no_weakness():
    times = where_time_goes(summaries(None))
    assert times.costs and times.slowest is times.topic is None


def test_getting_faster_shows():
    def game(ms):
        return Summary({Logic.ONE_NUMBER: Spent(20, 8000), Logic.ONE_TWO: Spent(2, 2 * ms)})

    plain, pattern = where_time_goes([game(4000)] * 10 + [game(3100)] * 20).costs
    assert (pattern.spent.mean_ms, pattern.before_ms, plain.before_ms) == (3100, 4000, None)


def test_too_few_games_tell_nothing():
    assert where_time_goes(summaries("1-2")[:4]) is where_time_goes([Summary({})] * 9) is None
    assert why_lost([Summary({}, Cause.MISTAKE)] * 2 + [Summary({})] * 9) is None


def test_each_loss_has_its_cause_and_the_commonest_is_practised():
    chord = record(WALL, 0, Move(Action.FLAG, 15), Move(Action.CHORD, 7))
    lost = list(map(summary, [record(WALL, 0, 18), record(WALL, 0, 22), chord, record(COIN_TOSS, 0, 4)]))
    assert [each.cause for each in lost] == list(Cause)[:4]
    assert [why_lost([*lost, each]).topic for each in lost] == ["1-2", "1-1", None, None]
    assert why_lost([*lost, lost[3]]).causes[0] == (Cause.BAD_LUCK, 2)


def test_a_break_does_not_swamp_the_averages():
    game = summary(record(WALL, 0, Move(Action.OPEN, 15, 600_000)))
    assert (game.spent, game.breaks_ms) == ({Logic.ONE_TWO: Spent(1, LONGEST_MOVE_MS)}, 570_000)


def test_rare_logic_is_pooled_guessing_is_time_and_all_of_the_time_is_there():
    rare = [Logic.ONE_ONE, Logic.ONE_TWO, Logic.ONE_TWO_ONE, Logic.TWO_NUMBERS, Logic.GUESS]
    games = [
        Summary({Logic.ONE_NUMBER: Spent(11, 4400), logic: Spent(2, 2400)}, breaks_ms=7) for logic in rare
    ]
    times = where_time_goes(games)
    assert [cost.logic for cost in times.costs] == [Logic.ONE_NUMBER, None, Logic.GUESS]
    assert times.slowest == times.costs[1] and times.is_too_early
    assert sum(cost.spent.ms for cost in times.costs) + times.breaks_ms == 5 * 6807


@pytest.mark.parametrize("weakness", WEAKNESSES)
def test_a_planted_weakness_is_told_and_nothing_else(weakness):
    games = simulated_games(weakness, Size(12, 12, 26), Chance(5))
    assert told(games) == ({weakness} - {"none"})
