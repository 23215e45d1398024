"""Rule 42: the line that names the cut sides is read or refused, however the text has travelled."""

from random import Random
from textwrap import indent

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from minesweeper_core import Board, Clues, InputError
from minesweeper_core.formats.incoming import read_text
from minesweeper_core.formats.reading import Want
from minesweeper_core.rules.position import Position
from minesweeper_core.solver.without_total import prove
from tests import effort
from tools.screenshots.boards import half_played

ROWS = "....\n1111\n0000"
TRAVELS = [
    lambda text: f"```\n{text}\n```",
    lambda text: f"```text\n{text}\n```",
    lambda text: f"```{text}```",
    lambda text: f"Can anyone see a safe square?\n{text}",
    lambda text: f"{text}\n\nThanks for any help",
    lambda text: indent(text, "    "),
    lambda text: indent(text, "\t"),
    lambda text: indent(text, "> "),
    lambda text: text.replace("\n", "\r\n"),
    lambda text: text.replace("\n", "  \n"),
]


@settings(max_examples=effort.count(300, thorough=5000))
@given(st.integers(0, 10**6), st.lists(st.sampled_from(TRAVELS), max_size=3))
def test_42_no_square_of_a_crop_is_called_safe_that_the_whole_board_does_not_prove(seed, travels):
    random = Random(seed)
    rows = half_played(random)
    whole = Position(len(rows[0]), "".join(rows))
    left, top = random.randrange(whole.width - 3), random.randrange(whole.height - 3)
    right, bottom = random.randint(left + 3, whole.width), random.randint(top + 3, whole.height)
    cut = "t" * (top > 0) + "r" * (right < whole.width) + "b" * (bottom < whole.height) + "l" * (left > 0)
    crop = Position(right - left, "".join(row[left:right] for row in rows[top:bottom])).with_cut(cut or "t")
    text = str(crop)
    for travel in travels:
        text = travel(text)
    (reading,) = read_text(text)
    found = reading.position
    proven = whole.grid.positions(prove(whole.clues).safe)
    safe = found.grid.positions(found.from_clues(prove(found.clues).safe))
    assert found == crop and all((left + x, top + y) in proven for x, y in safe)


@pytest.mark.parametrize(
    "line",
    ["Cut: l, r", "CUT : R L", "**Cut:** left and right", "cut lr", "Any ideas? Cut: rl", "Cut: r\nCut: l"],
)
def test_the_sides_are_read_as_people_write_them(line):
    for text in f"{line}\n{ROWS}", f"{ROWS}\n{line}", f"{line}\nMines: 2\n{ROWS}":
        assert read_text(text)[0].position == Position(4, "....11110000", None, "rl")


def test_it_holds_for_other_notations_too():
    assert read_text("Cut: b\n[[-2, 1, 0], [-2, 1, 0]]")[0].position.cut == "b"


@pytest.mark.parametrize("line", ["Cut:", "Cut: north", "Cut from a larger board", "Cut: rl ...."])
def test_a_line_that_cannot_be_read_is_refused(line):
    with pytest.raises(InputError, match="Line 2 must name only the cut sides"):
        read_text(f"A title\n{line}\n{ROWS}")


@pytest.mark.parametrize(
    "read", [lambda text: Clues.parse(text, 2), Board.parse, lambda text: read_text(text, Want.LAYOUT)]
)
def test_what_needs_a_whole_board_refuses_a_cut_one(read):
    with pytest.raises(InputError, match="only a part of a board"):
        read(f"Cut: rl\n{ROWS}")
