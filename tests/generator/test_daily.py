"""If a pinned daily fails, a change has altered boards that people have played. Never update the pins."""

import json
from datetime import date, timedelta
from hashlib import sha256
from pathlib import Path

import pytest

from minesweeper_core import InputError, generate
from minesweeper_core.generator import daily, grades
from minesweeper_core.generator.daily import daily_board, daily_version
from minesweeper_core.generator.no_guess import NoBoardFound
from minesweeper_core.rules.sizes import DIFFICULTIES
from minesweeper_core.work import finish
from tests.generator.checker import checked_grade

PINNED = json.loads(Path(__file__).with_name("pinned.json").read_text())


def days(first, count):
    return [(date.fromisoformat(first) + timedelta(day)).isoformat() for day in range(count)]


def digest(first, count, difficulty):
    found = (finish(daily_board(day, difficulty)) for day in days(first, count))
    return sha256(
        "".join(f"{board.mines:x} {board.start} {grade};" for board, grade in found).encode()
    ).hexdigest()


@pytest.mark.parametrize("pin", PINNED["dailies"], ids=lambda pin: f"{pin['date']}-{pin['difficulty']}")
def test_pinned_dailies(pin):
    board, grade = finish(daily_board(pin["date"], pin["difficulty"]))
    assert (f"{board.mines:x}", board.start, grade) == (pin["mines"], pin["start"], pin["grade"])
    assert board.size == DIFFICULTIES[pin["difficulty"]]
    assert checked_grade(board) == grade


@pytest.mark.parametrize("pin", PINNED["runs"], ids=lambda pin: pin["difficulty"])
def test_a_pinned_year_of_dailies(pin):
    assert digest(pin["first"], pin["days"], pin["difficulty"]) == pin["sha256"]


@pytest.mark.parametrize("pin", PINNED["seeds"], ids=lambda pin: str(pin["arguments"]))
def test_pinned_seeds(pin):
    assert f"{generate(**pin['arguments']).mines:x}" == pin["mines"]


def test_each_day_has_its_own_board_with_something_left_to_play():
    boards = [finish(daily_board(day, "beginner")).board for day in days("2027-01-01", 400)]
    assert len(set(boards)) == 400
    for board in boards:
        assert board.blanks >> board.start & 1
        assert (board.safe ^ board.cascade(1 << board.start)).bit_count() >= 10


def test_a_weaker_solver_gives_the_same_board_or_none(monkeypatch):
    dates = days("2027-03-01", 30)
    expected = [finish(daily_board(day, "expert")) for day in dates]
    monkeypatch.setattr(grades, "DEFAULT", 300)
    refused = 0
    for day, graded in zip(dates, expected, strict=True):
        try:
            assert finish(daily_board(day, "expert")) == graded
        except NoBoardFound:
            refused += 1
    assert 0 < refused < len(dates)


def test_a_new_version_leaves_earlier_dates_alone(monkeypatch):
    before = {day: finish(daily_board(day, "beginner")) for day in ("2029-12-31", "2030-01-01")}
    later = (2030_01_01, lambda day, size: daily._version_1(day + 1, size))
    monkeypatch.setattr(daily, "_VERSIONS", (daily._VERSIONS[0], later))
    assert [daily_version(day) for day in before] == [1, 2]
    assert [finish(daily_board(day, "beginner")) == found for day, found in before.items()] == [True, False]


def test_other_names_of_a_difficulty_give_its_board():
    assert finish(daily_board(" 2028-02-29 ", "HARD")) == finish(daily_board("2028-02-29", "expert"))


@pytest.mark.parametrize(
    "text",
    [
        "",
        "2027-1-5",
        "20270105",
        "2027-02-29",
        "2100-02-29",
        "2027-04-31",
        "2027-13-01",
        "2027-01-00",
        "２０２７-01-05",
    ],
)
def test_what_is_not_a_date_is_refused(text):
    with pytest.raises(InputError, match="written like 2027-01-31"):
        finish(daily_board(text, "expert"))


def test_custom_has_no_daily():
    with pytest.raises(InputError, match="Beginner, Intermediate and Expert"):
        finish(daily_board("2027-01-01", "custom"))
