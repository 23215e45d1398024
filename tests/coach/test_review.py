from collections import Counter

import pytest

from minesweeper_core.coach import review
from minesweeper_core.coach.lessons import LESSONS
from minesweeper_core.coach.remarks import LONGEST
from minesweeper_core.coach.review import Verdict, explaining_loss, reviewing
from minesweeper_core.messages import InputError
from minesweeper_core.rules.game import Status
from minesweeper_core.rules.grid import squares
from minesweeper_core.rules.moves import Action, Move
from minesweeper_core.rules.record import Record
from minesweeper_core.rules.sizes import DIFFICULTIES, Size
from minesweeper_core.work import finish
from tests.coach.players import check_words_agree_with_marks, marked, true_odds
from tests.coach.records import COIN_TOSS, WALL, careless_record, record


def test_verdicts_agree_with_brute_force():
    seen = Counter()
    for seed in range(250):
        played = careless_record(Size(5, 4, 5), seed, 5)
        judgements = {judgement.index: judgement for judgement in finish(reviewing(played)).judgements}
        for index, move in enumerate(played.moves[1:], 1):
            game = played.replay(index)
            if not game.targets(move):
                assert index not in judgements
                continue
            odds = true_odds(game.clues)
            risk = max(odds[square] for square in squares(game.targets(move)))
            guess = Verdict.NEEDLESS_GUESS if 0 in odds.values() else Verdict.FORCED_GUESS
            judgement = judgements[index]
            assert judgement.verdict is {0: Verdict.LOGICAL, 1: Verdict.MISTAKE}.get(risk, guess)
            assert all(odds[square] == 0 for square in squares(marked(judgement.remark, "safe")))
            assert all(odds[square] == 1 for square in squares(marked(judgement.remark, "mine")))
            seen[judgement.verdict, move.action] += 1
    assert len(seen) == 8


def test_the_line_on_a_loss_is_the_reviews_last_and_every_line_is_short():
    keys = {None, *(lesson.key for lesson in LESSONS)}
    lost = 0
    for seed in range(60):
        played = careless_record(DIFFICULTIES["expert"] if seed < 10 else Size(8, 7, 13), seed, 2)
        judgements = finish(reviewing(played)).judgements
        for judgement in judgements:
            assert judgement.lesson in keys
            assert 0 <= judgement.credit <= 1
            assert len(str(judgement.remark)) <= LONGEST + 15
            assert len(str(judgement.headline).split()) <= 7
            assert str(judgement.headline) not in str(judgement.remark)
            check_words_agree_with_marks(judgement.remark)
        if played.replay().status is Status.LOST:
            assert finish(explaining_loss(played)).verdict is judgements[-1].verdict
            assert finish(explaining_loss(played)).index == judgements[-1].index
            lost += 1
    assert lost > 20


def test_a_provable_mine_is_a_mistake_that_names_its_lesson():
    judgement = finish(explaining_loss(record(WALL, 0, 18)))
    assert (judgement.index, judgement.verdict, judgement.lesson) == (1, Verdict.MISTAKE, "1-2")
    assert str(judgement.headline) == "That mine was avoidable."
    assert str(judgement.remark).startswith("The ringed 1 allows only 1 mine")
    assert judgement.remark.marks[18] == "mine"


def test_a_needless_guess_shows_a_safe_square_and_why():
    judgement = finish(explaining_loss(record(WALL, 0, 22)))
    assert judgement.verdict is Verdict.NEEDLESS_GUESS
    assert str(judgement.headline) == "That guess was not needed."
    assert str(judgement.remark).startswith("One ringed 1 still needs 1 mine")
    assert marked(judgement.remark, "safe") == 1 << 16


def test_a_chord_on_a_wrong_flag_points_at_the_flag():
    judgement = finish(explaining_loss(record(WALL, 0, Move(Action.FLAG, 15), Move(Action.CHORD, 7))))
    assert (judgement.verdict, judgement.lesson) == (Verdict.MISTAKE, "chording")
    assert judgement.remark.marks == {7: "clue", 15: "area"}
    assert str(judgement.headline) == "A flag was wrong."


def test_a_lost_coin_toss_costs_no_accuracy():
    result = finish(reviewing(record(COIN_TOSS, 0, 4)))
    (judgement,) = result.judgements
    assert str(judgement.remark) == "You had to guess, and the chance of a mine was 50%. No square was safer."
    assert (judgement.verdict, judgement.lesson, result.accuracy) == (Verdict.FORCED_GUESS, None, 1)
    assert str(judgement.headline) == "Bad luck."


def test_a_poor_forced_guess_earns_its_share_of_the_best_ones_safety():
    played = record(".*... *.... ..... ....*", 0, 1)
    result = finish(reviewing(played))
    (judgement,) = result.judgements
    (best,) = squares(marked(judgement.remark, "guess"))
    odds = true_odds(played.replay(1).clues)
    assert judgement.lesson == "guessing"
    assert result.accuracy == pytest.approx(float((1 - odds[1]) / (1 - odds[best])))


def test_accuracy_is_the_mean_credit():
    assert finish(reviewing(record(WALL, 0, 15, Move(Action.FLAG, 14), 18))).accuracy == 0.5


def test_the_first_opening_is_free_even_on_a_mine_or_after_flags():
    assert finish(reviewing(record(WALL, Move(Action.FLAG, 27), 14))) == ((), None)
    assert finish(explaining_loss(record(WALL, 14))).verdict is Verdict.FORCED_GUESS
    assert finish(reviewing(Record(Size(9, 9, 10), None, (Move(Action.FLAG, 3),)))) == ((), None)


def test_a_game_that_was_not_lost_has_no_loss_to_explain():
    with pytest.raises(InputError, match="not lost"):
        finish(explaining_loss(record(WALL, 0)))


def test_progress_only_rises_and_ends_at_one():
    shares = list(reviewing(careless_record(DIFFICULTIES["expert"], 1, 0)))
    assert shares == sorted(shares)
    assert shares[-1] == 1


def test_a_move_that_the_budget_could_not_settle_says_so_and_is_not_scored(monkeypatch):
    monkeypatch.setattr(review, "PAGE", 0)
    result = finish(reviewing(record(COIN_TOSS, 0, 4)))
    assert "too complex to check in full" in str(result.judgements[0].remark)
    assert result.accuracy is None
