"""The starter beside other tabs, and its hand-over to the whole app. Here it runs under CPython."""

import pytest

from minesweeper_core import generate
from minesweeper_core.app.engine.events import Command, Visibility
from minesweeper_core.formats.share import encode
from tests.app.driver import Host, Page, Storage

SIZE = "?difficulty=intermediate"


def two_tabs(second_is_starter=True):
    """The second is opened after a move in the first, and hears nothing of it afterwards."""
    first = Page(SIZE, starter=True)
    first.begin()
    return first, Page(SIZE, first.storage, Host(2), starter=second_is_starter)


def results(storage):
    return [(each.won, each.is_timed) for each in Page(storage=storage, host=Host(9)).history]


@pytest.mark.parametrize("second_is_starter", [True, False])
@pytest.mark.parametrize("starts_another", [True, False])
@pytest.mark.parametrize(
    "stale_act",
    [
        lambda page: page.flag(*page.game.board.mine_squares[-1]),
        lambda page: page.click(*page.game.board.mine_squares[-1]),
        lambda page: page.send(Visibility(False)),
    ],
    ids=["moves", "loses", "is closed"],
)
def test_a_stale_copy_does_not_erase_a_win(second_is_starter, starts_another, stale_act):
    first, second = two_tabs(second_is_starter)
    first.win()
    if starts_another:
        first.press("n")
    stale_act(second)
    assert results(first.storage) == [(True, True)]


@pytest.mark.parametrize("second_is_starter", [True, False])
@pytest.mark.parametrize("starts_another", [True, False])
def test_a_stale_copy_sets_no_best_time_on_mines_that_a_loss_has_shown(second_is_starter, starts_another):
    first, second = two_tabs(second_is_starter)
    board = first.game.board
    first.lose()
    if starts_another:
        first.press("n")
    for place in board.safe_squares:
        if second.game.board == board:
            second.click(*place)
    assert results(first.storage) == [(False, False)]


def test_an_idle_tab_that_hands_over_leaves_the_game_being_played():
    idle = Page(SIZE, starter=True)
    playing = Page(SIZE, idle.storage, Host(2))
    picture = playing.begin()
    idle.hand_over()
    playing.hear_other_tabs()
    assert playing.picture == idle.picture == picture


def test_a_starter_follows_another_tab():
    first, second = two_tabs()
    picture = first.begin()
    second.hear_other_tabs()
    assert second.picture == picture


def test_38_the_clock_runs_through_the_hand_over():
    page = Page(SIZE, starter=True)
    page.begin()
    page.wait(5000)
    page.hand_over(ms=7000).win(ms=100)
    assert [result.ms for result in page.history] == [12_100]


def test_the_starter_remembers_the_switch_for_a_game_in_progress():
    page = Page(SIZE, starter=True)
    page.begin()
    page.do("scene.toggle_flagging")
    page.load(SIZE, starter=True)
    assert page.drawn["mode", "aria-pressed"] == page.hand_over().drawn["mode", "aria-pressed"] == "true"


@pytest.mark.parametrize("room", ["enough", "none", "blocked"])
def test_all_that_was_played_goes_over_whatever_the_storage_took(room):
    storage = None if room == "blocked" else Storage()
    if room == "none":
        storage.quota = 0
    page = Page("#board=" + encode(generate(16, 16, 40, seed=1)), storage, starter=True)
    page.begin()
    aside = []
    for end in page.win, page.begin, page.lose, page.begin:
        page.press("n")
        aside += filter(None, [end()])
    page.press("n")
    shown = page.begin()
    assert page.hand_over().picture == shown
    assert sorted(result.won for result in page.history) == [False, True]
    assert page.notice.count("storage") == (room != "enough")
    page.press("n")
    for wanted in shown, *reversed(aside):
        page.do("scene.take_back")
        assert page.picture == wanted


def test_what_the_starter_cannot_do_is_left_unanswered():
    app = Page("?mode=no-guess")
    app.begin()
    with pytest.raises(KeyError):
        Page("", app.storage, starter=True)
    page = Page("#board=" + encode(generate(9, 9, 10, seed=1)), app.storage, starter=True)
    picture = page.picture
    assert not any(page.send(Command(name)) for name in ("scene.new_game", "scene.hint", "menu.show"))
    assert page.picture == picture
