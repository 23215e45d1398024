"""Rules 28 to 31: slips cost nothing. Also that saved games do not pile up."""

import json
import re

import pytest

from minesweeper_core import generate
from minesweeper_core.app.engine import game_document
from minesweeper_core.app.engine.events import Click, ControlPress, Mouse, Touch
from minesweeper_core.formats.share import encode
from minesweeper_core.rules.grid import squares
from tests.app.driver import DAY, Host, Killed, Page, Storage, backup_of, example, restore
from tests.formats import samples

EXPERT = "?difficulty=expert"


def real_game(**options):
    page = Page(EXPERT, **options)
    page.begin()
    page.wait(4000)
    page.begin()
    return page, page.picture


def listed(page, command="picker.choose_earlier"):
    page.do("picker.show")
    return [each for each in page.controls() if each["data-do"] == command]


def restart_with_one_tap(page):
    page.press("n")
    page.click(0, 0)
    return page.picture


on_both_interpreters = pytest.mark.parametrize("starter", [False, True], ids=["app", "starter"])


@on_both_interpreters
@pytest.mark.parametrize(
    "slip",
    [
        lambda page: (page.flag(5, 5), page.press("n")),
        lambda page: page.lose(),
        lambda page: (page.lose(), page.press("n"), page.win(), page.reload()),
    ],
    ids=["a flag alone is no game", "hit a mine", "two endings and a reload"],
)
def test_28_the_arrow_returns_the_real_game(slip, starter):
    page, picture = real_game(starter=starter)
    page.press("n")
    slip(page)
    assert page.drawn["take-back", "hidden"] is None
    page.do("scene.take_back")
    assert (page.picture, page.text("timer")) == (picture, "4")


def test_28_same_board_puts_the_game_aside_too():
    page, picture = real_game()
    page.do("scene.same_board")
    page.do("scene.take_back")
    assert page.picture == picture


@on_both_interpreters
def test_28_the_last_game_comes_first_however_small_and_then_the_one_before(starter):
    page, long_game = real_game(starter=starter)
    pictures = [long_game, restart_with_one_tap(page), restart_with_one_tap(page)]
    page.press("n")
    for wanted in *reversed(pictures), pictures[-1]:
        assert page.drawn["take-back", "hidden"] is None
        page.do("scene.take_back")
        assert page.picture == wanted
    page.begin()
    assert page.drawn["pause", "hidden"] is None


@on_both_interpreters
def test_28_a_sixth_game_pushes_out_the_least_played_and_never_itself(starter):
    page = Page(EXPERT, starter=starter)
    page.begin()
    for square in list(squares(page.game.board.safe))[:200]:
        page.click(*page.grid.position(square))
    long_game = page.session.identity
    for _ in range(12):
        last = page.session.identity
        restart_with_one_tap(page)
        kept = [saved.listing.identity for saved in page.play.earlier()]
        assert kept[0] == long_game and kept[-1] == last
    if starter:
        page.hand_over()
    assert len(listed(page)) == 5


@pytest.mark.parametrize("slot_is_free", [True, False])
def test_28_a_restore_makes_no_own_game_go_then_or_later(slot_is_free):
    page, other = Page(EXPERT), Page(EXPERT, host=Host(2))
    for each in page, other:
        for _ in range(6 if each is other else 5):
            restart_with_one_tap(each)
    if slot_is_free:
        page.press("n")
    own = {saved.listing.identity for saved in page.saves.games.everything() if saved.listing.in_progress}
    restore(page, backup_of(other))
    assert "6 games were added" in page.notice
    for _ in range(3):
        page.press("n")
    kept = [saved.listing.identity for saved in page.play.earlier()]
    assert len(kept) == 11 and own <= set(kept) and (slot_is_free or set(kept[-5:]) == own)


def test_28_the_arrow_is_there_after_the_face_in_a_daily_whatever_waits_in_no_guess():
    page = Page("?mode=no-guess&difficulty=beginner")
    page.begin()
    page.reload("?mode=daily")
    picture = page.begin()
    page.press("n")
    assert page.status == "playing" and page.drawn["take-back", "hidden"] is None
    later = restart_with_one_tap(page)
    page.press("n")
    page.do("scene.take_back")
    assert page.picture == later
    for _ in range(2):
        page.do("scene.take_back")
    assert page.picture == picture


def test_28_the_picker_takes_back_any_of_them_and_swaps():
    page, first = real_game()
    page.press("n")
    second = page.begin()
    for wanted in first, second, first:
        (row,) = listed(page)
        page.use(row)
        assert (page.picture, page.dialog) == (wanted, None)


@pytest.mark.parametrize("command", ["scene.new_game", "scene.take_back", "scene.same_board"])
def test_28_no_kill_between_writes_loses_either_game(command):
    page, _ = real_game()
    page.press("n")
    page.begin()
    both = {saved.listing.identity for saved in page.saves.games.everything()}
    for writes in range(6):
        twin = Page(storage=page.storage.items, host=Host(7))
        twin.storage.writes_until_kill = writes
        try:
            twin.do(command)
        except Killed:
            assert writes < 5
        after = Page(storage=twin.storage.items, host=Host(8)).saves.games.everything()
        assert len(both) == 2 and both <= {saved.listing.identity for saved in after}


def test_28_without_room_to_put_it_aside_the_game_is_not_replaced():
    page, picture = real_game()
    page.storage.quota = page.storage.used()
    page.press("n")
    page.begin()
    assert Page(storage=page.storage.items).picture == picture
    page.do("scene.take_back")
    assert page.picture == picture


def test_28_a_restored_game_is_offered_at_once_and_outlives_the_current_one():
    other, picture = real_game()
    page = Page(EXPERT, host=Host(2))
    page.begin()
    restore(page, backup_of(other))
    assert len(listed(page)) == 1
    page.back()
    page.lose()
    page.do("scene.take_back")
    assert page.picture == picture


def test_28_a_stale_tab_puts_aside_the_game_that_it_replaces():
    stale, _ = real_game()
    other = Page(EXPERT, stale.storage, Host(2))
    other.press("n")
    picture = other.begin()
    stale.begin()
    (row,) = listed(stale)
    stale.use(row)
    assert stale.picture == picture


def enter_lesson(page):
    page.do("journey.learn", key="1-2")


def enter_replay(page):
    page.do("files.receive", name="game.evf", data=samples.evf(4))


@pytest.mark.parametrize("enter", [enter_lesson, enter_replay])
def test_29_no_control_of_another_scene_touches_the_waiting_game(enter):
    page, picture = real_game()
    enter(page)
    games = {key: text for key, text in page.storage.items.items() if ".classic." in key}
    page.press("n", "F2", "u", "p", "o", "h")
    for command in "scene.new_game", "scene.same_board", "scene.take_back", "scene.undo", "scene.pause":
        page.do(command)
    assert not listed(page, "scene.same_board")
    assert games == {key: text for key, text in page.storage.items.items() if ".classic." in key}
    page.back()
    page.back()
    assert page.picture == picture and not page.session.assisted


def place(page):
    return page.drawn["root", "data-scene"], page.dialog


@pytest.mark.parametrize(
    "back", [Page.back, lambda page: page.press("Escape")], ids=["close and Back", "Escape"]
)
def test_29_each_way_back_goes_one_step_to_where_the_player_came_from(back):
    page = example()
    page.lose()
    page.do("menu.show")
    trail = [("play", None)]
    steps = [
        lambda: page.use("open-statistics"),
        lambda: page.use(next(each for each in page.controls() if each["data-do"] == "review.watch")),
        lambda: page.do("menu.show"),
        lambda: page.use("open-help"),
        lambda: page.use("open-journey"),
        lambda: page.use("lesson-1-2"),
        lambda: page.do("picker.show", mode="daily"),
        lambda: page.use("open-daily"),
    ]
    for step in steps:
        trail.append(place(page))
        step()
    for depth, wanted in reversed(list(enumerate(trail))):
        back(page)
        assert (place(page), page.drawn["root", "data-depth"]) == (wanted, str(depth))


@pytest.mark.parametrize(
    "address",
    ["#diagram=1..%0A...", "#diagram=1..%0A.9z%0A1", "#position=1", "&mode=puzzles"],
    ids=["diagram", "diagram with a typo", "cut position", "puzzles"],
)
def test_29_an_embed_has_no_game_behind_what_its_author_put_there(address):
    page = Page("?embed=1" + address)
    shown = place(page), page.picture
    page.press("Escape")
    page.do("menu.show")
    for _ in range(3):
        page.back()
    assert (place(page), page.picture) == shown and place(page)[0] != "play"


@on_both_interpreters
def test_29_the_face_keeps_an_embed_on_its_authors_board(starter):
    board = generate(9, 9, 10, seed=1)
    page = Page("?embed=1#board=" + encode(board), starter=starter)
    page.lose()
    page.press("n")
    assert (page.game.board, page.status) == (board, "playing")


def press_control(page, name, x=100):
    """True if the control may act."""
    return not page.send(ControlPress(name, x, 100, page.host.ms, page.host.ms))


@pytest.mark.parametrize(
    ("ms", "x", "acts"), [(120, 108, False), (340, 100, False), (120, 140, True), (400, 100, True)]
)
@pytest.mark.parametrize("device", ["finger", "mouse"])
def test_30_the_second_tap_makes_no_move_but_a_press_elsewhere_does(device, ms, x, acts):
    page = example()
    press_control(page, "resume")
    page.wait(ms)
    for down in True, False:
        now = page.host.ms
        touch = Touch("down" if down else "up", 1, 0, x, 100, now)
        page.send(touch if device == "finger" else Mouse(int(down), 0, now, False, x, 100))
        page.wait(60)
    page.send(Click(0, page.host.ms, bare=False))
    assert len(page.game.moves) == 1 + acts


def test_30_only_the_same_control_takes_the_second_tap():
    page = example()
    assert press_control(page, "zoom-in")
    page.wait(100)
    assert not press_control(page, "hint") and press_control(page, "zoom-in")
    assert press_control(page, "hint", x=150)


def test_31_the_switch_as_it_was_set_before_the_start_holds():
    page = example()
    page = Page(storage=page.storage)
    for _ in range(2):
        page.do("scene.toggle_flagging", value="on")
    page.tap(1, 1)
    assert (page.at(1, 1), page.status) == ("F", "playing")


def test_a_custom_address_after_a_daily_opens_that_size():
    page = Page("?mode=daily")
    page.win()
    page.reload("?width=20&height=20&mines=50")
    assert (page.session.slot.key, page.notice) == ("classic.20x20x50", "")


def test_finished_games_opened_by_address_do_not_pile_up():
    page = Page()
    for day in range(20):
        page.host.unix += DAY
        for address in "?mode=daily&difficulty=beginner", f"?mode=classic&width={5 + day}&height=5&mines=4":
            page.reload(address)
            page.win()
    assert len(page.store.keys("game.")) <= 3


def test_the_picker_lists_links_without_replaying_them_and_removes_one(monkeypatch):
    page = Page()
    for seed in range(3):
        page.reload("#board=" + encode(generate(9, 9, 10, seed=seed)))
        page.begin()
    with monkeypatch.context() as patched:
        patched.setattr(game_document, "_parse_moves", None)
        removals = listed(page, "picker.confirm_removal")
    assert len(removals) == 3
    for left, removal in zip((2, 1, 0), removals, strict=True):
        page.use(removal)
        page.use("confirm-removal")
        assert len(page.store.keys("game.shared")) == left
    assert page.session.slot.mode == "classic"


def test_a_move_is_saved_shown_and_spoken_in_one_answer():
    page = example()
    answer = page.app.handle(Mouse(2, 0, 0, False, 0, 0))
    assert {"board", "mines-left"} <= {change[0] for change in answer.changes}
    assert answer.effects[-1].text.startswith("Flagged.")
    assert Page("?width=5&height=5&mines=3", page.storage).at(0, 0) == "F"


def test_a_pressed_square_comes_up_when_the_mouse_leaves_the_board():
    page = example()
    page.mouse(1, (0, 0))
    assert page.having("data-pressed")
    page.mouse(1, None)
    assert not page.having("data-pressed")


def test_an_ending_is_recorded_and_shows_its_result_in_one_answer():
    page = example()
    changes = page.app.handle(Click(6, 9000, True)).changes
    assert ("face", "data-status", "lost") in changes and "panel-body" in {change[0] for change in changes}
    assert len(page.history) == 1


def test_undoing_and_moving_on_saves_the_new_moves():
    page = example(storage=Storage())
    page.flag(0, 0)
    page.flag(0, 1)
    page.press("u")
    page.flag(0, 2)
    saved = json.loads(page.storage.items["game.classic.5x5x3"])
    assert re.sub(r"@\d+", "", saved["moves"]) == "o4 f0 f10"
