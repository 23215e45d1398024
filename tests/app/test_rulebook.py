"""The promises to the player, one test each. Those that need a browser are in browser/test_rulebook.py."""

from collections import Counter

import pytest

from minesweeper_core import Board, Game, generate
from minesweeper_core.app.engine.events import Focus, Turn, Visibility
from minesweeper_core.rules.grid import grid_of, squares
from tests.app.driver import DAY, LEFT, MIDDLE, RIGHT, Page, example


def test_01_sizes():
    sizes = {
        "beginner": (9, 9, 10),
        "intermediate": (16, 16, 40),
        "expert": (30, 16, 99),
        "custom": (10, 10, 10),
    }
    for name, size in sizes.items():
        assert Page(f"?difficulty={name}").game.size == size
    for size, allowed in [
        *[(size, True) for size in ((4, 4, 1), (4, 4, 7), (100, 100, 9991))],
        *[(size, False) for size in ((3, 9, 1), (9, 101, 1), (4, 4, 0), (4, 4, 8))],
    ]:
        page = Page("?width={}&height={}&mines={}".format(*size))
        assert (page.game.size == size, not page.notice) == (allowed, allowed)


def test_02_mines_are_laid_uniformly_outside_the_first_opening():
    page = Page("?width=4&height=4&mines=7")
    assert page.game.board is None
    page.click(0, 0)
    assert page.at(0, 0) == "0" and page.at(1, 1).isdigit()
    layouts = Counter(generate(4, 4, 2, start=(0, 0), seed=seed).mines for seed in range(6600))
    assert len(layouts) == 66 and not any(mines & 0b11_0011 for mines in layouts)
    # Chi-squared with 65 degrees of freedom passes 106 once in a thousand runs.
    assert sum((count - 100) ** 2 / 100 for count in layouts.values()) < 106


def test_03_numbers_count_neighbouring_mines():
    page = example()
    page.win()
    assert page.picture.replace("F", "*") == "11100/1*210/12*10/01121/0001*"
    assert Board.parse("***/*.*/***").numbers[4] == 8


def test_04_blanks_cascade_past_question_marks_but_not_flags():
    page = example(opened=False)
    page.do("settings.change", name="question_marks", value="on")
    page.do("page.close_dialogs")
    for at in (3, 1), (2, 0), (2, 0):
        page.flag(*at)
    page.click(4, 0)
    assert page.picture == "..100/..2F0/...10/...21/....."
    game = Game(Board(grid_of(100, 100), 1))
    game.open(99, 99)
    assert game.status == "won"


def test_05_the_last_safe_square_wins():
    page = example()
    page.win()
    assert page.picture.count("F") == 3 and page.text("mines-left") == "0"


def test_06_a_mine_loses_and_the_board_then_takes_no_moves():
    page = example()
    page.flag(0, 0)
    page.flag(4, 4)
    page.click(1, 1)
    assert (page.status, page.picture) == ("lost", "W.100/.X210/..*10/...21/....F")
    assert not page.dialog and page.drawn["panel", "data-kind"] == "card"
    won = example()
    won.win()
    for ended in page, won:
        before = ended.picture
        ended.click(0, 4)
        ended.flag(4, 4)
        assert ended.picture == before


def test_07_flags_cannot_be_opened_nor_numbers_marked():
    page = example()
    page.flag(0, 0)
    before = page.picture
    page.click(0, 0)
    page.click(0, 0, button=MIDDLE)
    page.tap(0, 0)
    page.press(" ", "Enter")
    page.flag(2, 0)
    page.tap(2, 0, ms=600)
    page.press("f")
    assert page.picture == before


@pytest.mark.parametrize(
    ("marks", "status", "corner"),
    [
        ([(1, 1)], "playing", "1"),
        ([], "playing", "."),
        ([(1, 1), (1, 0)], "playing", "F"),
        ([(1, 0)], "lost", "W"),
        ([(1, 1), (1, 0), (1, 0)], "playing", "1"),
        ([(1, 1), (1, 1)], "playing", "."),
    ],
)
def test_08_chords(marks, status, corner):
    page = example(storage={"settings": '{"version":1,"question_marks":true}'})
    for at in marks:
        page.flag(*at)
    page.click(2, 0)
    assert (page.status, page.at(1, 0)) == (status, corner)


def test_09_mines_left_goes_below_zero():
    page = example()
    for row in range(5):
        page.flag(0, row)
        assert page.text("mines-left") == str(2 - row)


def test_10_the_timer_counts_only_visible_unpaused_play():
    page = example(opened=False)
    page.flag(0, 0)
    page.wait(5000)
    page.flag(0, 0)
    assert page.text("timer") == "0"
    page.click(4, 0)
    page.wait(2000)
    page.send(Visibility(False))
    page.wait(9000)
    page.send(Visibility(True))
    page.press("p")
    assert (page.status, set(page.picture)) == ("paused", {".", "/"})
    page.click(0, 4)
    page.wait(9000)
    page.press("p")
    page.host.unix -= DAY
    page.wait(1000)
    assert (page.text("timer"), page.at(0, 4)) == ("3", ".")
    page.win(ms=0)
    page.wait(9000)
    assert page.text("timer") == "3"


def test_11_best_times_are_kept_shown_and_announced():
    page = Page()
    for ms, best, news in (5000, "5.00", False), (7000, "5.00", False), (4210, "4.21", True):
        page.press("n")
        page.win(ms)
        assert ("New best time" in page.said, "New best time" in page.text("panel-body")) == (news, news)
        page.reload()
        assert f"Best {best} s" in page.text("mode-name")
    page.reload("?difficulty=expert")
    assert "Best" not in page.text("mode-name")


def test_12_the_face_shows_the_state_and_starts_anew():
    page = Page("?difficulty=intermediate")
    for play, face in (lambda: page.click(0, 0), "playing"), (page.win, "won"), (page.lose, "lost"):
        play()
        assert page.drawn["face", "data-status"] == face
        page.do("scene.new_game")
        assert (page.status, page.game.size.difficulty) == ("new", "intermediate")


def test_13_question_marks_are_a_setting():
    page = example()
    assert [page.flag(0, 0) or page.at(0, 0) for _ in range(2)] == ["F", "."]
    page.do("settings.show")
    page.use("set-question_marks", value="on")
    page.do("page.close_dialogs")
    assert [page.flag(0, 0) or page.at(0, 0) for _ in range(3)] == ["F", "?", "."]


def test_14_each_game_is_saved_and_can_be_taken_back():
    page, pictures = Page(), {}
    for address in "?difficulty=expert&mode=classic", "?mode=no-guess&difficulty=expert", "?difficulty=easy":
        page.load(address)
        page.click(3, 3)
        page.wait(4000)
        page.flag(*page.game.grid.position(next(squares(page.game.board.mines))))
        pictures[address] = page.picture
    for address, picture in pictures.items():
        page.load(address)  # with no warning, as after a crash
        assert (page.picture, page.text("timer")) == (picture, "4")
    page.do("scene.new_game")
    page.do("scene.new_game")
    page.reload()
    assert page.drawn["take-back", "hidden"] is None
    page.do("scene.take_back")
    assert (page.picture, page.text("timer")) == (picture, "4")


def test_15_blocked_storage_is_told_once():
    page = Page(storage=None)
    assert "nothing will be remembered" in page.notice
    page.win()
    page.press("n")
    page.lose()
    assert not page.notice


def test_17_turning_changes_only_the_view():
    page = Page("?difficulty=expert")
    page.click(3, 3)
    before = page.picture, dict(page.storage.items)
    page.send(Turn(True))
    orientation = page.app.orientation(page.grid)
    assert (orientation.across, orientation.down) == (16, 30)
    assert (page.picture, page.storage.items) == before


def test_18_the_help_covers_rules_controls_strategy_and_questions():
    page = Page()
    page.do("help.show")
    topics = (
        "Classic board may need a guess, Rules, Mouse, Touch, Keyboard, Common questions, Lone hidden, "
        "Satisfied numbers, 1-2-1, Comparing neighbouring, Flag only what you know, Chording, "
        "Choosing a guess, Counting mines"
    )
    assert [topic for topic in topics.split(", ") if topic not in page.text("dialog-body")] == []


def test_19_left_click_opens_where_it_is_released():
    page = example()
    page.mouse(LEFT, (1, 1))
    assert (list(page.having("data-pressed")), page.at(1, 1)) == ([(1, 1)], ".")
    page.mouse(LEFT, None)
    page.mouse(0, None)
    assert page.status == "playing" and not page.having("data-pressed")
    page.mouse(LEFT, (1, 1))
    page.mouse(LEFT, (0, 0))
    page.mouse(0, (0, 0))
    assert (page.at(0, 0), page.at(1, 1)) == ("1", ".")


def test_20_right_click_marks_on_the_press():
    page = example()
    page.mouse(RIGHT, (0, 0))
    assert page.at(0, 0) == "F"
    page.mouse(0, (0, 0))
    assert page.at(0, 0) == "F"


@pytest.mark.parametrize("held", [[LEFT], [MIDDLE], [1, 3, 1], [1, 3, 2], [2, 3, 1], [2, 3, 2]])
def test_21_every_way_to_chord_acts_once(held):
    page = example()
    page.flag(1, 1)
    for buttons in [*held, 0]:
        page.mouse(buttons, (2, 0))
    assert page.at(1, 0) == "1"
    assert [move.action for move in page.game.moves] == ["open", "flag", "chord"]


def test_22_a_tap_digs_or_flags_as_the_toggle_says():
    page = example()
    page.tap(0, 0)
    page.do("scene.toggle_flagging")
    page.tap(1, 0)
    assert (page.at(0, 0), page.at(1, 0), page.drawn["mode", "aria-pressed"]) == ("1", "F", "true")


@pytest.mark.parametrize("flagging", [False, True])
def test_23_holding_marks_while_the_finger_is_down(flagging):
    page = example()
    page.app.controls.flagging = flagging
    page.touch("down", (0, 0))
    page.wait(499)
    assert (page.at(0, 0), page.drawn["ring", "at"]) == (".", "0 500")
    page.wait(1)
    assert (page.at(0, 0), page.drawn["ring", "at"]) == ("F", None)
    page.wait(2000)
    page.touch("up", (0, 0))
    assert page.at(0, 0) == "F"


@pytest.mark.parametrize("flagging", [False, True])
def test_24_a_tap_on_a_number_chords(flagging):
    page = example()
    page.flag(1, 1)
    page.app.controls.flagging = flagging
    page.tap(2, 0)
    assert page.at(1, 0) == "1"


@pytest.mark.parametrize("ms", [0, 900])
@pytest.mark.parametrize(
    ("disturb", "acts"),
    [
        (lambda page: page.touch("move", (0, 0), x=10), True),
        (lambda page: page.touch("move", (0, 0), x=11), False),
        (lambda page: page.touch("down", (0, 1), finger=2), False),
        (lambda page: page.touch("cancel", (0, 0)), False),
        (lambda page: page.send(Visibility(False)), False),
        (lambda page: page.send(Focus(None)), False),
    ],
)
def test_25_a_disturbed_press_makes_no_move(disturb, acts, ms):
    page = example()
    page.touch("down", (0, 0))
    disturb(page)
    page.wait(ms)
    page.touch("up", (0, 1), finger=2)
    page.touch("up", (0, 0))
    assert len(page.game.moves) == 1 + acts


@pytest.mark.parametrize(("turned", "place"), [(False, (2, 1)), (True, (1, 2))])
def test_26_arrows_follow_the_screen_and_do_not_wrap(turned, place):
    page = Page("?difficulty=expert")
    page.send(Turn(turned))
    assert page.press("ArrowLeft", "ArrowUp", "ArrowRight", "ArrowRight", "ArrowDown")
    assert page.having("tabindex") == {place: "0"}
    assert not page.press("Tab")


@pytest.mark.parametrize("key", [" ", "Enter"])
def test_27_keys_open_chord_and_mark(key):
    page = example(opened=False)
    page.press("End", key, "Home", "ArrowRight", "ArrowDown", "F", "ArrowUp", "ArrowRight", key)
    assert page.picture == ".1100/.F210/...10/...21/....."
    page.press("Home")
    assert not any(page.press(each, modified=True) for each in (key, "f", "n", "p"))
    assert page.at(0, 0) == "."
