"""Rules 25, 28, 29 and 42: a slow device, a closed scene or a stray press changes nothing."""

import pytest

from minesweeper_core.app.engine.events import Key, Touch, Wake
from minesweeper_core.formats.position_code import encode
from minesweeper_core.rules.position import Position
from tests.app.driver import Page, example

DIAGRAM = "#diagram=.....%0A11211%0A00000"


def is_flagging(page):
    return page.drawn["mode", "aria-pressed"] == "true"


@pytest.mark.parametrize("starter", [False, True])
def test_28_take_back_returns_a_game_with_its_switch(starter):
    page = example(starter=starter)
    page.do("scene.toggle_flagging")
    page.press("n")
    assert not is_flagging(page)
    page.do("scene.take_back")
    page.tap(1, 1)
    assert is_flagging(page) and page.at(1, 1) == "F"


def test_28_each_game_keeps_its_own_switch():
    page = Page()
    page.begin()
    page.do("scene.toggle_flagging")
    page.do("picker.choose", slot="classic.16x16x40")
    page.begin()
    for slot, flagging in ("classic.9x9x10", True), ("classic.16x16x40", False), ("classic.9x9x10", True):
        page.do("picker.choose", slot=slot)
        assert is_flagging(page) == flagging
    page.do("page.follow_link", fragment=DIAGRAM)
    page.do("scene.toggle_flagging")
    page.back()
    assert is_flagging(page)


@pytest.mark.parametrize("timers", [[160], [400], [100, 260], [120, 300, 310]])
def test_25_a_short_tap_is_no_hold_however_late_it_is_handled(timers):
    page = example()
    page.do("settings.change", name="hold_ms", value="150")
    page.touch("down", (0, 0))
    for page.host.ms in timers:
        page.send(Wake())
    page.send(Touch("up", 1, 0, 0, 0, 90))
    assert page.at(0, 0) == "1"


def test_25_space_that_was_pressed_just_after_a_loss_starts_no_game_however_late_it_is_handled():
    page = example()
    page.lose()
    page.wait(2000)
    page.send(Key(" ", time=300))
    assert page.status == "lost"


def test_closing_the_puzzles_keeps_the_round_of_each_topic():
    page, shown = Page(), {}
    for topic, answers in ("", 3), ("1-2", 1):
        page.do("puzzles.start", topic=topic)
        for _ in range(answers):
            page.use("puzzle-reason")
            page.use("next-puzzle")
        shown[topic] = page.picture, f"Puzzle {answers + 1} of 10"
        page.back()
    page.reload()
    assert page.drawn["root", "data-scene"] == "play"
    for topic in shown:
        page.do("puzzles.start", topic=topic)
        assert (page.picture, page.text("round")) == shown[topic]


def test_29_the_face_of_an_embedded_analysis_returns_to_its_authors_position():
    page = Page(f"?embed=1#position={encode(Position(5, '.....1121100000', 2))}")
    marks = page.having("data-hint")
    page.flag(0, 0)
    page.do("scene.new_game")
    assert page.picture == "...../11211/00000" and page.having("data-hint") == marks
    assert "position-open" not in [each.get("id") for each in page.controls()]


def test_29_nothing_leads_from_an_embedded_diagram_to_a_game():
    page = Page("?embed=1" + DIAGRAM)
    assert page.drawn["difficulty", "disabled"] == ""
    page.do("picker.show")
    assert not page.dialog
    page.do("menu.show")
    assert [each["id"] for each in page.controls()] == ["share", "open-settings"]


def test_42_a_typed_total_drops_no_cut_side():
    page = Page()
    page.do("files.paste", link="Cut: rl\n....\n1111\n0000")
    page.do("scene.ask_size")
    page.do("scene.resize", width="4", height="3", mines="2")
    assert "Only a whole board has a mine total" in page.notice
    page.use("size-beginner")
    assert page.drawn["board", "data-cut"] == "rl" and page.text("mines-left") == "?"
