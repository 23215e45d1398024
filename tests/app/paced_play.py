"""Plays a game at a chosen pace, for the coach to study."""

from minesweeper_core.rules.sizes import Size
from tests.coach.players import timed_record

DENSE = "?width=9&height=9&mines=18"


def play(page, seed, slow_at="1-2"):
    """A scripted win, begun afresh."""
    record = timed_record(Size(9, 9, 18), seed, slow_at)
    page.press("n")
    page.game.board = record.board
    began = page.host.ms
    for move in record.moves:
        page.wait(began + move.ms - page.host.ms)
        page.click(*page.grid.position(move.square))
    page.wait(1000)
