import pytest

from minesweeper_core import Board
from minesweeper_core.formats.buttons import play
from minesweeper_core.formats.recording import Event, MouseAction, Recording
from tests.formats.samples import ROWS

BOARD = Board.parse("\n".join(ROWS))
START = "@0 lc lr "
OUTSIDE = 99


def played(script, **settings):
    """A script has events 10 ms apart, and "@N" to move the pointer to a square."""
    events = []
    for word in script.split():
        if word.startswith("@"):
            row, column = divmod(int(word[1:]), BOARD.width)
        else:
            events.append(Event(10 * len(events), MouseAction(word), 16 * column, 16 * row + 15))
    return play(Recording(BOARD, events, **settings))


@pytest.mark.parametrize(
    ("script", "moves"),
    [
        ("@4 lc @9 lr", "open 9"),
        ("@3 rc @4 rr", "flag 3"),
        ("@3 rc @7 lc lr lc lr rr", "flag 3, chord 7, chord 7"),
        ("@7 lc rc lr rr", "chord 7"),
        ("@7 rc lc rr lr", "chord 7"),
        ("@7 lc cc rr lr", "chord 7"),
        ("@7 cc lr rr", "chord 7"),
        ("@7 rc rr", "flag 7"),
        ("@7 mr", "chord 7"),
        ("@7 m m", "chord 7"),
        ("@7 sc lr", "chord 7"),
        ("@4 l l @3 r r", "open 4, flag 3"),
        ("@4 lr rr lc lc lr lr", "open 4"),
        ("@3 rc rr rc rr mt rc rr rc rr rc", "flag 3, clear 3, flag 3, question 3, clear 3"),
        (f"@4 lc @{OUTSIDE} lr rc rr", "open 0, flag 0"),
        (f"@{OUTSIDE} mc mr rc lc lr rr", ""),
        ("@3 lc lr @4 lc lr", "open 3"),
    ],
)
def test_buttons_become_moves(script, moves):
    found = played(START + script).record.moves[1:]
    assert ", ".join(f"{move.action} {move.square}" for move in found) == moves


def test_super_click_chords_on_an_opened_square():
    figures = played(START + "@7 lc lr @4 lc lr", left_click_chords=True).figures
    assert (figures.left, figures.double) == (2, 1)


@pytest.mark.parametrize(
    ("before", "clicks"),
    [
        ("@3 pf", (1, 1, 0)),
        ("@3 rc rr lc lr mc mr", (2, 1, 0)),
        ("@3 rc rr lc lr rc rr", (1, 0, 0)),
        (f"@{OUTSIDE} lc lr rc rr", (1, 0, 0)),
    ],
)
def test_clicks_before_the_start_count_while_a_flag_stands(before, clicks):
    result = played(f"{before} {START}")
    assert (result.figures.left, result.figures.right, result.figures.double) == clicks
    assert {move.ms for move in result.record.moves} == {0}


def test_the_clock_runs_to_the_end_or_else_to_the_last_event():
    assert played("@0 mv mv " + START + "mv mv mv").figures.ms == 30
    assert played(START + "@3 lc lr mv mv").figures.ms == 20
    assert played("@0 mv mv").figures.ms == 0


def test_the_first_click_may_be_a_number_or_a_mine():
    assert played("@4 lc lr").record.board.start == 4
    lost = played("@3 lc lr")
    assert lost.lost
    assert lost.record.board.start is None


def test_a_chord_on_a_blank_opens_what_a_flag_held_back():
    result = played("@1 rc rr " + START + "@1 rc rr @0 mc mr")
    assert result.record.replay().opened == BOARD.cascade(1)
    assert (result.figures.left, result.figures.right, result.figures.double) == (1, 2, 1)
