import pytest

from benchmarks.mistakes import comes_back, gives_a_puzzle, mistake, needless_guess
from benchmarks.plain_logic import Position
from benchmarks.puzzles import cheapest_level, is_sound, look
from minesweeper_core import InputError
from minesweeper_core.coach.logic import PATTERNS
from minesweeper_core.coach.pace import pacing
from minesweeper_core.coach.puzzles.answers import explain_answer, judge_answer
from minesweeper_core.coach.puzzles.excerpts import extract_puzzles
from minesweeper_core.coach.puzzles.making import making
from minesweeper_core.coach.puzzles.puzzle import SYMMETRIES, TOPICS, Level, has_answer
from minesweeper_core.coach.puzzles.rating import PuzzleOutcome, Standing, next_request, standing_after
from minesweeper_core.coach.puzzles.repeats import RepeatPuzzle, due_on, merged_repeats
from minesweeper_core.generator.chance import Chance
from minesweeper_core.rules.grid import squares
from minesweeper_core.rules.sizes import DIFFICULTIES, Size
from minesweeper_core.work import finish
from tests.coach.players import check_words_agree_with_marks, marked, timed_record
from tests.coach.records import COIN_TOSS, WALL, careless_record, record


def made(wanted, seed=0):
    return finish(making(wanted, Chance(seed)))


@pytest.mark.parametrize("level", Level)
def test_a_puzzle_has_no_cheaper_answer_than_its_level(level):
    for seed in range(6):
        puzzle = made(level, seed)
        assert is_sound(puzzle) and cheapest_level(puzzle) == puzzle.level == level


@pytest.mark.parametrize("topic", TOPICS)
def test_a_filter_gives_its_own_kind(topic):
    kinds = {
        "numbers": ["one-number"],
        "flags": ["one-number"],
        "chains": ["chain"],
        "counting": ["mine-count"],
    }
    for seed in range(4):
        clues = made(topic, seed).clues
        assert Position(str(clues), clues.mines).logic() in (kinds | {"reducing": PATTERNS}).get(
            topic, [topic]
        )


def test_an_unknown_topic_is_refused():
    with pytest.raises(InputError, match="guessing"):
        made("guessing")


@pytest.mark.parametrize("level", Level)
def test_any_proven_answer_is_right_and_luck_never_is(level):
    puzzle = made(level, 7)
    plain = Position(str(puzzle.clues), puzzle.clues.mines)
    for square in squares(puzzle.clues.hidden ^ puzzle.flags):
        answer = finish(judge_answer(puzzle, square))
        assert answer.right != plain.fits({puzzle.board.grid.position(square): 1}, True)
        assert marked(answer.steps[-1], "safe")
        for step in answer.steps:
            check_words_agree_with_marks(step)
    shown = next(squares(marked(finish(explain_answer(puzzle))[-1], "safe")))
    assert finish(judge_answer(puzzle, shown)).right


def test_the_rating_has_no_ceiling_and_show_me_earns_nothing():
    puzzle, high = made(Level.MINE_COUNT), Standing(500, 4000)
    assert standing_after(high, puzzle, PuzzleOutcome.SOLVED).rating > high.rating
    assert standing_after(high, puzzle, PuzzleOutcome.SHOWN).rating < high.rating


def test_a_strong_player_meets_mixed_levels_on_large_boards():
    met = []
    for seed in range(10):
        level, size = next_request(2000, met, Chance(seed))
        met.append(level)
    puzzle = finish(making(Level.ONE_TWO, Chance(1), size))
    assert (
        len(set(met)) == 5 and puzzle.board.size == (12, 12, 36) and cheapest_level(puzzle) == Level.ONE_TWO
    )


def test_a_mistake_comes_back_needing_the_step_that_was_missed():
    for seed in range(12):
        game, square = mistake(DIFFICULTIES["beginner" if seed % 2 else "expert"], Chance(seed))
        assert comes_back(game, square)


def excerpts(played):
    return finish(extract_puzzles(played, finish(pacing(played))))


def test_stalls_and_losses_come_back_small_and_at_their_true_level():
    expert = DIFFICULTIES["expert"]
    stalls = [
        each for seed in range(6) for each in excerpts(timed_record(DIFFICULTIES["intermediate"], seed))
    ]
    losses = [each for seed in range(12) for each in excerpts(careless_record(expert, seed, 2))]
    assert len(stalls) >= 3 and len(losses) >= 8
    assert {each.level for each in stalls} == {Level.ONE_TWO}
    for puzzle in stalls + losses:
        assert max(puzzle.board.size[:2]) <= 12 and has_answer(puzzle)
        assert puzzle.choices or (is_sound(puzzle) and cheapest_level(puzzle) == puzzle.level)


def test_a_lost_coin_toss_does_not_come_back_and_a_mistake_does():
    assert not excerpts(record(COIN_TOSS, 0, 4))
    assert len(excerpts(record(WALL, 0, 18))) == 1


def test_a_comeback_is_turned_and_spaced_until_it_is_solved_quickly():
    puzzle = made(Level.ONE_TWO)
    assert len({str(puzzle.turned(way).game()) for way in range(SYMMETRIES)}) == SYMMETRIES
    repeat, days, seen = RepeatPuzzle(puzzle, 0, 0), [], {puzzle}
    outcomes = [
        PuzzleOutcome.MISSED,
        PuzzleOutcome.QUICK,
        PuzzleOutcome.SOLVED,
        PuzzleOutcome.QUICK,
        PuzzleOutcome.QUICK,
    ]
    for day in range(60):
        if due_on([repeat], day):
            shown = repeat.shown
            assert shown not in seen and look(shown) == look(puzzle) and cheapest_level(shown) == puzzle.level
            seen.add(shown)
            days.append(day)
            repeat = repeat.after(outcomes.pop(0), day)
    assert days == [0, 1, 5, 7, 11]
    assert merged_repeats([repeat], [RepeatPuzzle(puzzle, 0, 0)]) == [repeat]


def test_every_needless_guess_gives_a_puzzle():
    assert all(gives_a_puzzle(needless_guess(Size(9, 9, 10), Chance(seed))) for seed in range(80))
