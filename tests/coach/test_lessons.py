import pytest

from minesweeper_core.coach.attempts import Attempt
from minesweeper_core.coach.drills import drilling
from minesweeper_core.coach.exercises import Task, drawn
from minesweeper_core.coach.groups import NUMBERS_IN_STEP
from minesweeper_core.coach.lessons import LESSONS
from minesweeper_core.coach.remarks import LONGEST
from minesweeper_core.generator.chance import Chance
from minesweeper_core.messages import InputError, msg
from minesweeper_core.rules.game import Status
from minesweeper_core.rules.grid import squares
from minesweeper_core.rules.moves import Action, Move
from minesweeper_core.solver.analysis import analyse
from minesweeper_core.solver.deductions import Kind, next_deductions
from minesweeper_core.work import finish
from tests.coach.players import marked

BY_KEY = {lesson.key: lesson for lesson in LESSONS}
DRILLS = 12


@pytest.fixture(scope="module", params=BY_KEY)
def shareable(request):
    """A lesson's key, its steps and some drills."""
    chance = Chance(1)
    return (
        request.param,
        BY_KEY[request.param].steps,
        [finish(drilling(request.param, chance)) for _ in range(DRILLS)],
    )


def test_the_course_has_its_lessons_in_order():
    assert " ".join(BY_KEY) == (
        "numbers flags chording 1-1 1-2 1-2-1 1-2-2-1 reducing two-numbers several-numbers long-chains "
        "counting guessing"
    )
    assert all(1 <= len(lesson.steps) <= 3 for lesson in LESSONS)


def test_the_solver_verifies_every_exercise(shareable):
    _, steps, drills = shareable
    for exercise in (*steps, *drills):
        board, analysis = exercise.board, analyse(Attempt(exercise).game.clues)
        assert board.width <= 9
        assert board.height <= 7
        assert board.cascade(exercise.opened) == exercise.opened
        assert not (exercise.opened | exercise.safe) & board.mines
        assert not (exercise.flags | exercise.mines) & ~analysis.mine_mask
        if exercise.task is Task.GUESS:
            (best,) = squares(exercise.safe)
            assert not analysis.safe_mask
            assert analysis.odds(best) == min(analysis.survey.odds)[0]
            others = list(squares(exercise.choices ^ exercise.safe))
            assert min(map(analysis.odds, others)) >= analysis.odds(best) + 0.2
        else:
            assert not exercise.safe & ~analysis.safe_mask


def test_each_exercise_needs_what_its_lesson_teaches(shareable):
    key, steps, drills = shareable
    for exercise in (*steps, *drills):
        found = next_deductions(Attempt(exercise).game.clues, exercise.flags)
        if key == "guessing":
            assert not found
        elif key == "counting":
            assert found[0].kind is Kind.MINE_COUNT
        elif key in NUMBERS_IN_STEP:
            assert exercise.ringed in [each.clues for each in found] and not found[0].pattern
            assert found[0].clues.bit_count() == exercise.ringed.bit_count() in NUMBERS_IN_STEP[key]
        elif key in ("numbers", "flags", "chording"):
            assert any(each.kind is Kind.ONE_NUMBER and each.clues & exercise.ringed for each in found)
        else:
            assert found[0].kind is Kind.TWO_NUMBERS
            names = {each.pattern for each in found if each.pattern_clues == exercise.ringed}
            faces = "-".join(str(exercise.board.numbers[square]) for square in squares(exercise.ringed))
            assert names
            if key == "reducing":
                assert not names & {faces, faces[::-1]}
            else:
                assert key in names & {faces, faces[::-1]}
            if exercise in drills:
                assert not any(each.clues & ~exercise.ringed for each in found)


def test_drills_vary_and_repeat_for_a_seed(shareable):
    key, _, drills = shareable
    assert len({exercise.board for exercise in drills}) == DRILLS
    assert finish(drilling(key, Chance(1))) == drills[0]


def test_doing_what_the_answer_shows_finishes_the_exercise(shareable):
    _, steps, drills = shareable
    for exercise in (*steps, *drills):
        attempt = Attempt(exercise)
        assert attempt.remark.fits
        attempt.show_answer()
        answer = attempt.remark
        assert answer.fits
        moves = [Move(Action.FLAG, square) for square in squares(marked(answer, "mine"))]
        if exercise.task is Task.CHORD:
            moves += [Move(Action.CHORD, square) for square in squares(marked(answer, "clue"))]
        else:
            moves += [
                Move(Action.OPEN, square)
                for square in squares(marked(answer, "safe") | marked(answer, "guess"))
            ]
        assert not attempt.done
        for move in moves:
            attempt.play(move)
        assert attempt.done
        assert exercise.takeaway in attempt.remark.sentences
        assert attempt.remark.fits


def test_only_proven_moves_are_played_and_none_can_lose_or_strand_the_player(shareable):
    _, steps, drills = shareable
    chance = Chance(2)
    for exercise in (*steps, *drills[:3]):
        attempt = Attempt(exercise)
        game = attempt.game
        for _ in range(80):
            move = Move(list(Action)[chance.below(len(Action))], chance.below(game.grid.area))
            analysis, before, flags = analyse(game.clues), game.picture(), game.flags
            opened = game.targets(move)
            if not attempt.play(move):
                assert game.picture() == before
            elif move.action is Action.FLAG:
                assert game.flags ^ flags == 1 << move.square & analysis.mine_mask
            else:
                assert game.picture() != before
                assert not opened & ~(analysis.safe_mask | exercise.safe)
            assert game.status is not Status.LOST
            assert attempt.done or not game.over
            assert len(str(attempt.remark)) <= LONGEST + 15


def test_wrong_moves_are_explained():
    attempt = Attempt(BY_KEY["1-2"].steps[0])
    for action, square, start in [
        (Action.OPEN, 18, "That square is a mine. The ringed 1 allows only 1 mine"),
        (Action.FLAG, 15, "That square is safe. The ringed 1 allows only 1 mine"),
        (Action.OPEN, 27, "The numbers do not show whether that square is a mine."),
    ]:
        assert not attempt.play(Move(action, square))
        assert str(attempt.remark).startswith(start)


def test_the_chording_lesson_insists_on_a_chord():
    attempt = Attempt(BY_KEY["chording"].steps[0])
    assert not attempt.play(Move(Action.OPEN, 11))
    assert "practise the chord" in str(attempt.remark)
    assert attempt.play(Move(Action.CHORD, 7))
    assert attempt.done


def test_a_worse_guess_is_refused_with_its_odds():
    attempt = Attempt(BY_KEY["guessing"].steps[0])
    assert not attempt.play(Move(Action.OPEN, 11))
    assert str(attempt.remark) == "That square’s chance of a mine is 50%. Another dashed square is safer."


def test_a_picture_whose_digit_disagrees_with_its_mines_is_refused():
    with pytest.raises(ValueError, match="2 is wrong"):
        drawn("2 *\n. .", msg("Go on."), msg("Done."))


def test_an_unknown_lesson_is_named():
    with pytest.raises(InputError, match="2-2"):
        finish(drilling("2-2", Chance(0)))
