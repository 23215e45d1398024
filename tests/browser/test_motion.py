"""Motion only decorates: the state and the hooks are final before it begins."""

from math import dist

import pytest

# Clicks a square and, in the same task, gives the status and each moving square's delay.
_CLICK = """(square) => {
    document.getElementById(`s${square}`).click();
    const moving = [...document.querySelectorAll("[role=gridcell][data-motion]")];
    const delay = (cell) => parseFloat(cell.style.getPropertyValue("--delay"));
    return [board.dataset.status, moving.map((cell) => [+cell.dataset.col, +cell.dataset.row, delay(cell)])];
}"""

_NOTE_APPEARING = """window.appeared = [];
new MutationObserver((changes) => changes.forEach(({ target: { dataset } }) => {
    if (dataset.motion === "lose") appeared.push([+dataset.col, +dataset.row]);
})).observe(board, { subtree: true, attributeFilter: ["data-motion"] })"""


def spreads_from(origin, moving):
    by_distance = sorted(moving, key=lambda each: (each[0] - origin[0]) ** 2 + (each[1] - origin[1]) ** 2)
    delays = [delay for *_, delay in by_distance]
    return delays == sorted(delays) and delays[0] < delays[-1]


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_an_opening_and_a_loss_spread_from_the_press_unless_motion_is_reduced(game, motion):
    tab = game("?difficulty=intermediate", motion=motion)
    status, opening = tab.page.evaluate(_CLICK, 8 * 16 + 8)
    assert status == "playing"
    board = tab.board()
    mine = board.mines.bit_length() - 1
    tab.page.evaluate(_NOTE_APPEARING)
    status, waiting = tab.page.evaluate(_CLICK, mine)
    assert status == "lost" and tab["[data-state=mine]"].count() == 39
    if motion == "reduce":
        assert opening == waiting == []
    else:
        assert spreads_from((8, 8), opening)
        tab.page.wait_for_function("appeared.length === 39")
        distances = [dist(board.grid.position(mine), each) for each in tab.page.evaluate("appeared")]
        assert max(distances[:10]) < min(distances[-10:])
