import pytest

from benchmarks.insights import WEAKNESSES, simulated_games, told
from minesweeper_core.coach.pace import pacing
from minesweeper_core.generator.chance import Chance
from minesweeper_core.rules.moves import Action, Move
from minesweeper_core.rules.sizes import Size
from minesweeper_core.stats.insights import why_lost
from minesweeper_core.stats.summary import Cause, Summary, summarise_game
from minesweeper_core.work import finish
from tests.coach.records import COIN_TOSS, WALL, record


def summary(played):
    return finish(summarise_game(played, finish(pacing(played)), lost=bool(played.replay().exploded)))


def test_too_few_games_tell_nothing():
    assert why_lost([Summary(Cause.MISTAKE)] * 2 + [Summary()] * 9) is None


def test_each_loss_has_its_cause_and_the_commonest_is_practised():
    chord = record(WALL, 0, Move(Action.FLAG, 15), Move(Action.CHORD, 7))
    lost = list(map(summary, [record(WALL, 0, 18), record(WALL, 0, 22), chord, record(COIN_TOSS, 0, 4)]))
    assert [each.cause for each in lost] == list(Cause)[:4]
    assert [why_lost([*lost, each]).topic for each in lost] == ["1-2", "1-1", None, None]
    assert why_lost([*lost, lost[3]]).causes[0] == (Cause.BAD_LUCK, 2)


@pytest.mark.parametrize("weakness", WEAKNESSES)
def test_a_planted_weakness_is_told_and_nothing_else(weakness):
    games = simulated_games(weakness, Size(12, 12, 26), Chance(5))
    assert told(games) == ({weakness} - {"none"})
