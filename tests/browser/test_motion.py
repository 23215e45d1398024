"""Motion only decorates: the state and the hooks are final before it begins."""

from math import dist

import pytest

# Clicks a square and, in the same task, gives the status and how many squares wait to move.
_CLICK = """(square) => {
    document.getElementById(`s${square}`).click();
    return [board.dataset.status, board.querySelectorAll("[data-motion=waiting]").length];
}"""

_NOTE_MOVING = """window.moved = { open: [], lose: [] };
new MutationObserver((changes) => changes.forEach(({ target: { dataset } }) => {
    moved[dataset.motion]?.push([+dataset.col, +dataset.row]);
})).observe(board, { subtree: true, attributeFilter: ["data-motion"] })"""


def distances(tab, moment, count, origin):
    """How far from the origin each square is, in the order in which they began to move."""
    tab.page.wait_for_function(f"moved.{moment}.length === {count}")
    return [round(dist(origin, each), 6) for each in tab.page.evaluate(f"moved.{moment}")]


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_an_opening_and_a_loss_spread_from_the_press_unless_motion_is_reduced(game, motion):
    tab = game("?difficulty=intermediate", motion=motion)
    tab.page.evaluate(_NOTE_MOVING)
    status, opening = tab.page.evaluate(_CLICK, 8 * 16 + 8)
    assert status == "playing"
    board = tab.board()
    mine = board.mines.bit_length() - 1
    status, waiting = tab.page.evaluate(_CLICK, mine)
    assert status == "lost" and tab["[data-state=mine]"].count() == 39
    if motion == "reduce":
        assert opening == waiting == 0
    else:
        opened = distances(tab, "open", opening, (8, 8))
        assert opened == sorted(opened) and opened[0] < opened[-1]
        mines = distances(tab, "lose", 39, board.grid.position(mine))
        assert max(mines[:10]) < min(mines[-10:])
