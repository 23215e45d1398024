import pytest

from minesweeper_core.rules.text.palettes import PALETTES, colours
from tests.contrast import contrast

TEXT = ("ink", "faint", "accent", "danger", "good", "caution")
# What is drawn, what it lies on, and the least contrast: 4.5 for text, and 3 for shapes.
PAIRS = [
    *((f"n{digit}", "opened", 4.5) for digit in range(1, 9)),
    *((text, ground, 4.5) for text in TEXT for ground in ("page", "card", "soft")),
    ("on-accent", "accent", 4.5),
    ("on-hidden", "hidden", 4.5),
    ("flag", "hidden", 3),
    ("clue", "opened", 3),
    ("ink", "dimmed", 4.5),
    ("faint", "dimmed", 3),
    ("hidden", "opened", 1.9),
]


@pytest.mark.parametrize("dark", [False, True])
@pytest.mark.parametrize("name", PALETTES)
def test_every_palette_has_enough_contrast(name, dark):
    palette = colours(name, dark=dark)
    assert [pair for pair in PAIRS if contrast(palette[pair[0]], palette[pair[1]]) < pair[2]] == []
