"""Speech, the further keys, touch settings and zooming."""

import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from minesweeper_core.app.engine.cursor import Orientation
from minesweeper_core.app.engine.effects import FocusOn, PlaySound, Vibrate
from minesweeper_core.app.engine.events import Click, Focus, Turn
from minesweeper_core.app.shell.coach_speech import by_ear
from minesweeper_core.app.shell.zoom import Anchor, Placement
from minesweeper_core.coach.attempts import Attempt
from minesweeper_core.coach.lessons import LESSONS
from minesweeper_core.rules.sizes import DIFFICULTIES
from tests.app.driver import Page, example
from tests.coach.players import hint, obey, started


def with_settings(**chosen):
    return example(storage={"settings": json.dumps({"version": 1, **chosen})})


def test_each_move_is_announced():
    page = example()
    assert page.said == "Opened 10 squares. Here: blank."
    for keys, said in [
        (["ArrowUp"], "Top edge."),
        (["ArrowLeft", "ArrowLeft", " "], "Nothing opened: this 1 has 0 flags."),
        (["ArrowLeft", "ArrowDown", "f"], "Flagged. Mines left: 2."),
        ([" "], "Nothing opened: this square is flagged."),
        (["s"], "Playing. Mines left: 2. Hidden squares: 14. Seconds: 0. Here: row 2, column 2."),
        (["f", " "], "You hit a mine."),
    ]:
        page.press(*keys)
        assert page.said == said
    page.wait()
    assert page.said.startswith("That guess was not needed.")
    page.press(" ")
    assert page.said == "You hit a mine."


def test_the_coach_names_places_briefly_and_tells_known_mines_from_new():
    page, said = example(), []
    for _ in range(4):
        page.press("h")
        said.append(page.said)
    assert said[2:] == [
        "Only just enough squares are left for the 1 at row 2, column 4. Mine: row 3, column 3.",
        "All the mines of the 1 at row 3, column 4 are known. Known mine: row 3, column 3. Safe: here.",
    ]


def test_every_hint_by_ear_is_short_and_names_no_mark():
    lengths, marks = [], 0
    for seed in range(6):
        game = started(DIFFICULTIES["intermediate"], seed)
        while not game.over:
            for remark in (remarks := hint(game)):
                spoken = by_ear(
                    Orientation(game.grid, False), game.picture(), *remark[:2], known_mines=remark.known_mines
                )
                words = " ".join(map(str, spoken))
                lengths.append(len(words.split()))
                marks += bool(re.search("ringed|ticked|starred", words))
            obey(game, remarks[-1])
    assert sorted(lengths)[len(lengths) * 95 // 100] < 45 and marks < len(lengths) / 50


def test_a_lessons_teaching_and_task_are_heard_whole():
    for attempt in (Attempt(step) for lesson in LESSONS for step in lesson.steps):
        game, (sentences, marks, *_) = attempt.game, attempt.remark
        spoken = by_ear(Orientation(game.grid, False), game.picture(), sentences, marks)
        assert tuple(spoken[: len(sentences)]) == sentences


@pytest.mark.parametrize("scene", ["puzzle", "lesson", "diagram"])
def test_a_press_that_does_nothing_is_answered_in_every_scene(scene):
    page = Page("?mode=puzzles" * (scene == "puzzle") + "#diagram=01.%0A01.%0A01." * (scene == "diagram"))
    if scene == "lesson":
        page.do("journey.learn", key="1-2-1")
    square = next(at for at, shown in enumerate(page.picture) if shown.isdigit())
    for key in " ", "f":
        page.send(Focus(square))
        page.effects.clear()
        page.press(key)
        assert page.said.startswith(("Nothing", "This square is already open.", "This is the 1-2")), key


def test_entering_the_board_says_the_place_and_once_the_keys():
    page = example()
    for keys in " Arrow keys move. Space opens. F flags. Question mark lists all keys.", "":
        page.send(Focus(7, True))
        assert page.said == "Here: row 2, column 3." + keys


@pytest.mark.parametrize("command", ["scene.hint", "scene.odds", "picker.choose"])
def test_the_focus_goes_to_the_board_after_a_button_that_is_about_it(command):
    page = example()
    page.do(command, **{"slot": "classic.9x9x10"} if command == "picker.choose" else {})
    assert page.asked(FocusOn)[-1].element == f"s{page.square(*next(iter(page.having('tabindex'))))}"


def test_flag_mode_survives_a_reload_in_mid_game_only():
    page = example()
    page.do("scene.toggle_flagging")
    page.reload()
    assert page.drawn["mode", "aria-pressed"] == "true"
    page.press("n")
    page.reload()
    assert page.drawn["mode", "aria-pressed"] == "false"


def test_neighbours_are_read_in_the_screens_directions():
    page = with_settings(speech="brief")
    page.press("ArrowLeft", "ArrowLeft", "a")
    assert page.said == "Around: 2 hidden, 0 flagged. Left: hidden. Down left: hidden."
    page.send(Turn(True))
    page.press("a")
    assert page.said == "Around: 2 hidden, 0 flagged. Up: hidden. Up right: hidden."


@pytest.mark.parametrize(
    ("key", "shift", "place"),
    [
        ("Home", False, (0, 0)),
        ("PageDown", False, (4, 4)),
        ("End", True, (4, 4)),
        ("j", False, (2, 1)),
        ("j", True, (2, 0)),
    ],
)
def test_jumps(key, shift, place):
    page = example()
    page.press(key, shift=shift)
    assert list(page.having("tabindex")) == [place]


def test_a_bare_click_follows_the_mode_and_an_echo_does_nothing():
    page = example()
    page.send(Click(0, page.host.ms, bare=False))
    assert page.at(0, 0) == "."
    page.send(Click(0, page.host.ms, bare=True))
    page.do("scene.toggle_flagging")
    page.send(Click(1, page.host.ms, bare=True))
    assert (page.at(0, 0), page.at(1, 0)) == ("1", "F")


@pytest.mark.parametrize(("on", "shown"), [(True, "F"), (False, ".")])
def test_keys_under_the_pointer_are_optional(on, shown):
    page = with_settings(pointer_keys=on)
    page.mouse(0, (0, 3))
    page.press("x")
    assert page.at(0, 3) == shown


def test_hold_time_hold_digs_vibration_and_sound():
    page = with_settings(hold_ms=150, hold_digs=True, sound=True)
    page.tap(1, 1, ms=150)
    page.do("scene.toggle_flagging")
    page.tap(0, 0, ms=150)
    assert (page.at(1, 1), page.at(0, 0)) == ("F", "1")
    assert len(page.asked(Vibrate)) == 2 and page.asked(PlaySound) == [("open",), ("mark",), ("open",)]
    quiet = with_settings(vibration=False)
    quiet.tap(1, 1, ms=500)
    assert not quiet.asked(Vibrate) and not quiet.asked(PlaySound)


@given(st.floats(0, 900), st.floats(0, 900), st.floats(0.1, 9))
def test_zooming_keeps_the_point_under_the_fingers(x, y, factor):
    grip = Anchor.at((300, 200), Placement(-40, 25, 30))
    placed = grip.moved((x, y), factor, fit_px=20)
    assert 20 <= placed.square_px <= 72
    assert Anchor.at((x, y), placed)[:2] == pytest.approx(grip[:2])
