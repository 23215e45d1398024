import re
from itertools import islice

import pytest

from benchmarks import wrong_flags
from benchmarks.hints import KINDS, board_number, follow_hints
from minesweeper_core.coach import hints, plans
from minesweeper_core.coach.hints import hinting, remaining
from minesweeper_core.generator.chance import Chance
from minesweeper_core.rules.board import Board
from minesweeper_core.rules.clues import Clues
from minesweeper_core.rules.game import Game, Status
from minesweeper_core.rules.grid import mask_of, squares
from minesweeper_core.rules.moves import Action, Move
from minesweeper_core.rules.sizes import DIFFICULTIES, Size
from minesweeper_core.solver.analysis import analyse
from minesweeper_core.work import finish
from tests import effort
from tests.coach.players import (
    careless_turns,
    check_words_agree_with_marks,
    hint,
    layouts,
    marked,
    obey,
    position,
    started,
    true_odds,
)


@pytest.mark.parametrize("seed", range(2 * len(KINDS)))
def test_hints_alone_win_a_no_guess_board(seed):
    game, _ = follow_hints(board_number(seed), flagging=bool(seed % 2))
    assert game.status is Status.WON


def test_hints_agree_with_brute_force_whatever_the_flags():
    seen = set()
    for seed in range(150):
        game = started(Size(5, 4, 5), seed)
        for _ in careless_turns(game, seed):
            odds, remarks = true_odds(game.clues), hint(game)
            safe = mask_of(square for square, chance in odds.items() if chance == 0)
            assert not remarks[0].marks
            for remark in remarks:
                assert not marked(remark, "safe") & ~safe
                assert all(odds[square] == 1 for square in squares(marked(remark, "mine")))
            if safe:
                assert marked(remarks[-1], "safe") & (safe & game.flags or safe)
            else:
                (square,) = squares(marked(remarks[-1], "guess"))
                assert abs(remarks[-1].sentences[0].values["risk"] - 100 * odds[square]) <= 1
            seen.add(str(remarks[0].sentences[0]))
    assert len(seen) == 3


def test_two_boards_that_look_the_same_get_the_same_hint():
    compared = 0
    for seed in range(40):
        game = started(Size(5, 4, 5), seed)
        for mines in list(layouts(game.clues))[:3]:
            twin = Game(Board(game.grid, mines))
            twin.opened, twin.moves = game.opened, game.moves
            assert hint(twin) == hint(game)
            compared += mines != game.board.mines
    assert compared > 40


def read_literally(remark, clues, known, safe):
    """Check the sentences' claims against the picture, where `known` is what is flagged or marked so far."""
    text, area = str(remark), marked(remark, "area")
    rings = [
        (clues.numbers[square], clues.grid.neighbours(square) & clues.hidden & ~safe)
        for square in squares(marked(remark, "clue"))
    ]
    ticks, mines = marked(remark, "safe"), marked(remark, "mine")
    wants = [(face, face - (around & known).bit_count(), around & ~known) for face, around in rings]

    def claims(pattern):
        return [tuple(map(int, match.groups())) for match in re.finditer(pattern, text)]

    checked = 0
    for (number,) in claims(r"ringed (\d)"):
        assert number in [face for face, _ in rings]
    for (number,) in claims(r"The ringed (\d) (?:allows|still needs \d(?: mines?)?,|touches those)"):
        assert [face for face, _ in rings].count(number) == 1
    for (number,) in claims(r"already touches (\d)"):
        assert any(want[:2] == (number, 0) and not want[2] & ~ticks for want in wants)
        checked += 1
    for (number,) in claims(r"touches only (\d)"):
        assert any(around.bit_count() == number and not around & ~(known | mines) for _, around in rings)
    for number, need in claims(r"(\d) still needs (\d) mines?, which must be in the dashed"):
        assert (number, need, area) in wants
        checked += 1
    for number, need in claims(r"(\d) allows only (\d)"):
        assert any(want[:2] == (number, need) and not area & ~want[2] for want in wants)
        checked += 1
    for number, need, room in claims(r"(\d) still needs (\d) mines? and has only (\d)"):
        assert need == room
        assert any(want[0] == number and not want[2] & ~(mines | area) for want in wants)
    for (number,) in claims(r"(\d) by a tick"):
        assert any(face == number and around & ticks for face, around in rings)
    text = text.replace("its square outside", "its 1 square outside")
    for number, need, other in claims(r"(\d) still needs (\d), so its (\d) squares? outside"):
        assert any(want[:2] == (number, need) and (want[2] & ~area).bit_count() == other for want in wants)
    for (need,) in claims(r"Together, the ringed numbers still need (\d+)"):
        assert sum(want[1] for want in wants) == need
        assert sum(want[2] for want in wants) == area
    for (left,) in claims(r"earlier, (\d+) mines? (?:is|are) left"):
        assert left == clues.mines - known.bit_count()
    return checked


@pytest.mark.parametrize(
    ("size", "games"),
    [
        (DIFFICULTIES["expert"], effort.count(4, thorough=12)),
        (Size(8, 7, 13), effort.count(90, thorough=250)),
    ],
)
def test_every_sentence_is_true_of_the_marks_and_flags_on_show(size, games):
    checked = 0
    for seed in range(games):
        game = started(size, seed)
        for _ in careless_turns(game, seed, slips=seed % 2):
            clues, remarks = game.clues, hint(game)
            flags, mines, safe = game.flags & analyse(clues).mine_mask, 0, 0
            assert sum("would" not in str(each) for each in remarks) <= 8
            for remark in remarks:
                assert remark.sentences
                assert remark.fits, str(remark)
                assert not marked(remark, "mine") & ~game.board.mines
                assert not marked(remark, "safe") & game.board.mines
                checked += read_literally(
                    remark, clues, flags | mines & marked(remark, "mine"), safe & marked(remark, "safe")
                )
                check_words_agree_with_marks(remark)
                safe |= marked(remark, "safe")
                mines |= marked(remark, "mine")
                if "So the dashed square is a mine" in str(remark):
                    mines |= marked(remark, "area")
    assert checked > effort.count(200, thorough=500)


def test_four_presses_explain_a_pattern():
    game = position("------- ------- *.*.**. .*...*.")
    first, second, third, fourth = finish(hinting(game.clues, 0, 21))
    assert str(first) == "There is a safe square to open."
    assert str(second) == "Look at the ringed numbers. They form the 1-2 pattern."
    assert str(third) == (
        "The ringed 1 allows only 1 mine in the dashed squares. The ringed 2 still needs 2, so its "
        "square outside the dashes is a mine."
    )
    assert str(fourth) == (
        "The dashed squares then hold 1 mine, which is all that the ringed 1 needs. "
        "So the ticked square is safe."
    )
    assert fourth.marks == {9: "clue", 15: "safe", 16: "area", 17: "area", 18: "mine"}


@pytest.mark.parametrize(("near", "square"), [(7, 16), (13, 18)])
def test_the_hint_is_near_the_last_move(near, square):
    clues = Clues.parse("0000000 1111111 ....... .......", mines=6)
    assert marked(finish(hinting(clues, 0, near))[-1], "safe") == 1 << square


def test_a_simple_deduction_far_away_beats_a_hard_one_nearby():
    game = position("--------- --------- *..*..*.* ......... ..*....*.")
    assert "1-1" in str(finish(hinting(game.clues, 0, 9))[1])
    game = position("--------- --------- *..*..F-- .......*. ..*....*.")
    assert "already touches" in str(finish(hinting(game.clues, game.flags, 9))[-1])


def test_a_wrong_flag_comes_before_any_other_safe_square():
    game = position("----- ----- *.W*. ....*")
    remarks = hint(game)
    assert str(remarks[0]) == "One of your flags is on a safe square."
    assert marked(remarks[-1], "safe") == game.flags
    assert str(remarks[-1]).endswith("Remove the wrong flag.")


def test_the_mine_count_is_explained():
    game = position("----- --F-- --F*. --F..")
    assert str(hint(game)[-1]) == (
        "Apart from those found earlier, 1 mine is left. "
        "The ringed 1 still needs 1 mine, which must be in the dashed squares. "
        "So the ticked squares are safe."
    )


def test_a_searched_endgame_says_how_often_it_is_won():
    news, advice = map(str, hint(position("-- -- FW")))
    assert news.endswith("you have to guess.") and "50%. Best play wins 1 time in 2." in advice


def test_a_guess_under_a_flag_says_to_remove_it():
    assert str(hint(position("-- -- FW"))[-1]) == (
        "The starred square is the best guess. Its chance of a mine is 50%. Best play wins 1 time in 2. "
        "Remove its flag first."
    )


@pytest.mark.parametrize("size", [Size(4, 4, 7), DIFFICULTIES["expert"], Size(1, 2, 1)])
def test_a_board_with_nothing_opened_gets_a_place_to_start(size):
    (remark,) = hint(Game(size))
    assert 0 < marked(remark, "safe") < 1 << size.width * size.height


def test_a_cleared_board_has_nothing_to_point_at():
    (remark,) = hint(position("-- -*"))
    assert not remark.marks


@pytest.mark.parametrize("budget", [0, 300])
def test_hints_stay_sound_and_honest_when_the_budget_runs_out(monkeypatch, budget):
    monkeypatch.setattr(hints, "PAGE", budget)
    monkeypatch.setattr(plans, "PAGE", 0)
    admitted = False
    for seed in range(25):
        game = started(Size(9, 9, 18), seed)
        while not game.over:
            remarks, opened = hint(game), game.opened
            assert not marked(remarks[-1], "safe") & game.board.mines
            if "you have to guess" in str(remarks[0]):
                assert not analyse(game.clues).safe_mask
            admitted |= "estimates" in str(remarks[0])
            obey(game, remarks[-1])
            assert game.over or game.opened != opened
    assert admitted


def test_a_wrong_flag_nearly_always_gets_its_whole_proof_in_true_words():
    cut = 0
    for clues, flags, wrong in islice(wrong_flags.positions(), 400):
        remarks = finish(hinting(clues, flags, wrong))
        cut += any("Take them as known" in str(remark) for remark in remarks)
        assert remarks[-1].marks[wrong] == "safe"
        known, safe = flags ^ 1 << wrong, 0
        mines = 0
        for remark in remarks:
            check_words_agree_with_marks(remark)
            read_literally(
                remark, clues, known | mines & marked(remark, "mine"), safe & marked(remark, "safe")
            )
            mines |= marked(remark, "mine")
            safe |= marked(remark, "safe")
    assert cut <= 6


def test_a_removed_flag_is_not_asked_for_again():
    game = position("----- ----- *.W*. ....*")
    remarks = hint(game)
    assert remaining(remarks, game.opened, game.flags) == remarks
    left = remaining(remarks, game.opened, 0)
    assert str(left[0]) == "There is a safe square to open."
    assert len(left) == 3 and not any("flag" in str(remark) for remark in left)
    assert remaining(left, game.opened, game.flags)[-1] == remarks[-1]


def test_flagging_midway_moves_on_to_the_rest_of_the_hint():
    game = position("----- ----- ---*. ---.. ---*.")
    *_, mines, last = hint(game)
    flags = marked(mines, "mine")
    assert flags and not marked(mines, "safe")
    (left,) = remaining([mines, last], game.opened, flags)
    assert (str(left), marked(left, "safe"), marked(left, "mine")) == (str(last), marked(last, "safe"), 0)
    assert remaining([left], game.opened, 0) == (last,)


def test_the_plural_follows_the_ticks_that_are_left():
    game = position("----- --F-- --F*. --F..")
    last = hint(game)[-1]
    first, second = squares(marked(last, "safe"))
    (left,) = remaining([last], game.opened | 1 << first, game.flags)
    assert str(left).endswith("So the ticked square is safe.")
    assert remaining([left], game.opened | 1 << first | 1 << second, game.flags) == ()


def test_advice_on_a_guess_ends_with_any_opening_but_not_with_a_flag():
    game = position("-- -- FW .* ..")
    remarks = hint(game)
    assert len(remaining(remarks, game.opened, 0)) == 2
    assert "flag" not in str(remaining(remarks, game.opened, 0)[-1])
    assert all(remaining(remarks, game.opened | 1 << square, 0) == () for square in range(4, 10))


def test_what_remains_of_a_hint_is_true_after_any_moves():
    followed = 0
    for seed in range(200):
        game, chance = started(Size(8, 7, 12), seed), Chance(seed)
        remarks = ()
        for _ in range(25):
            if game.over:
                break
            remarks = remarks[chance.below(2) :] or hint(game)
            shown = [square for remark in remarks for square in remark.marks] + list(squares(game.flags))
            square = shown[chance.below(len(shown))]
            opens = game.board.safe >> square & 1 and chance.below(4)
            game.play(Move(Action.OPEN if opens else game.next_mark(square, False), square))
            remarks = remaining(remarks, game.opened, game.flags)
            for remark in remarks:
                followed += 1
                check_words_agree_with_marks(remark)
                assert not marked(remark, "safe") & (game.opened | game.board.mines)
                assert not marked(remark, "mine") & (game.flags | game.board.safe)
                assert not marked(remark, "area") & game.opened
            if remarks:
                to_open = marked(remarks[-1], "safe") | marked(remarks[-1], "guess")
                assert to_open
                assert ("Remove" in str(remarks[-1])) == bool(to_open & game.flags)
    assert followed > 2000
