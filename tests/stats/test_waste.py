import pytest

from benchmarks.waste import HABITS, outcome, simulate
from minesweeper_core.coach.click_drills import click_drill
from minesweeper_core.coach.logic import Logic
from minesweeper_core.generator.chance import Chance
from minesweeper_core.rules.grid import squares
from minesweeper_core.rules.moves import Action, Move
from minesweeper_core.rules.sizes import Size
from minesweeper_core.stats.sittings import goal_below
from minesweeper_core.stats.waste import Kind, observe, wastes_of
from minesweeper_core.work import finish
from tests.coach.players import timed_record
from tests.coach.records import WALL, record


def observed(played):
    return finish(observe(played))


@pytest.mark.parametrize("habit", HABITS)
def test_a_planted_waste_is_named_at_its_true_size_and_nothing_else_is(habit):
    assert outcome(habit, *simulate(habit, Size(12, 12, 28), 1)) == "right"


def test_a_game_lost_by_a_mistake_has_no_time_under_guessing():
    lost = observed(record(WALL, 0, Move(Action.OPEN, 18, 9000)))
    assert Logic.GUESS not in [turn.logic for turn in lost.turns] and lost.needless_guess is None


def test_games_lost_to_needless_guesses_count_whole_and_lead_to_the_guess():
    won = [observed(timed_record(Size(9, 9, 18), seed, None)) for seed in range(3)]
    lost = [observed(record(WALL, 0, Move(Action.OPEN, 22, ms))) for ms in (9000, 21_000)]
    (found,) = [each for each in wastes_of(won + lost) if each.kind is Kind.GUESSES]
    assert (found.ms, found.moment) == (6000, (4, 1))
    assert Kind.GUESSES not in [each.kind for each in wastes_of(won + lost[:1])] and not wastes_of(lost)


@pytest.mark.parametrize(
    ("mean", "goal"), [(108.6, 100), (120, 110), (83, 80), (17.2, 15), (7.4, 6), (400, 360), (0.9, 0)]
)
def test_the_goal_is_the_next_round_time(mean, goal):
    assert goal_below(round(1000 * mean)) == 1000 * goal


@pytest.mark.parametrize("chord_pays", [True, False])
def test_a_drills_fewest_clicks_clear_it(chord_pays):
    for seed in range(20):
        drill = click_drill(Chance(seed), chord_pays=chord_pays)
        by_chord, by_clicks = drill.game(), drill.game()
        for move in [
            *(Move(Action.FLAG, at) for at in squares(drill.mines)),
            Move(Action.CHORD, drill.number),
        ]:
            by_chord.play(move)
        while left := drill.safe & ~by_clicks.opened:
            by_clicks.play(Move(Action.OPEN, next(squares(left))))
        assert by_chord.opened == by_clicks.opened == drill.opened | drill.safe
        counts = len(by_chord.moves), len(by_clicks.moves)
        assert counts[not chord_pays] == drill.fewest_clicks < counts[chord_pays]
