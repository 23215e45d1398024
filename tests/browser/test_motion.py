"""Motion only decorates: the state and the hooks are final before it begins."""

import pytest

from tests.browser.tab import DESKTOP

# Clicks a square and, in the same task, gives the status and each moving square's delay.
_CLICK = """(square) => {
    document.getElementById(`s${square}`).click();
    const moving = [...document.querySelectorAll("[role=gridcell][data-motion]")];
    const delay = (cell) => parseFloat(cell.style.getPropertyValue("--delay"));
    return [board.dataset.status, moving.map((cell) => [+cell.dataset.col, +cell.dataset.row, delay(cell)])];
}"""


def spreads_from(origin, moving):
    by_distance = sorted(moving, key=lambda each: (each[0] - origin[0]) ** 2 + (each[1] - origin[1]) ** 2)
    delays = [delay for *_, delay in by_distance]
    return delays == sorted(delays) and delays[0] < delays[-1]


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_an_opening_and_a_loss_spread_from_the_press_unless_motion_is_reduced(new_tab, server, motion):
    tab = new_tab(DESKTOP, reduced_motion=motion).open(server.url + "?difficulty=intermediate")
    status, opening = tab.page.evaluate(_CLICK, 8 * 16 + 8)
    assert status == "playing"
    board = tab.board()
    mine = board.mines.bit_length() - 1
    status, mines = tab.page.evaluate(_CLICK, mine)
    assert status == "lost" and tab["[data-state=mine]"].count() == 39
    if motion == "reduce":
        assert opening == mines == []
    else:
        assert spreads_from((8, 8), opening)
        assert spreads_from(
            board.grid.position(mine), [each for each in mines if tab.at(*each[:2]) == "mine"]
        )
