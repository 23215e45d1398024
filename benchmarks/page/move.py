"""A move on Expert with the processor slowed, in turns with the same move on a bare JavaScript grid."""

import json
import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import Page

from minesweeper_core import Game
from minesweeper_core.rules.grid import squares
from minesweeper_core.rules.moves import Action, Move
from tools.pyodide_page import SEEDED, saved_game
from tools.server import Server

from ..figures import spread
from .rig import SLOWED, new_page, rig, settled, slow_down
from .timing import Timing, timed_click

GAMES = 2
FIRST_SQUARE = 93
# 480 divs of the game's size. It is told beforehand which squares a release opens, so it only has to draw.
BARE_PAGE = """<!doctype html><style>
#board { display: grid; grid-template-columns: repeat(30, 36px); gap: 1px; margin: 130px 160px }
body { user-select: none }
#board div { height: 36px; background: #9db8f2; font: bold 22px/36px sans-serif; text-align: center }
#board [data-state] { background: #fff; color: #1d5bd0 }
</style><div id="board"></div><script>
for (let at = 0; at < 480; at++) board.append(Object.assign(document.createElement("div"), { id: `s${at}` }));
addEventListener("pointerup", () => {
  for (const [at, number] of window.next) {
    board.children[at].dataset.state = number;
    board.children[at].textContent = number || "";
  }
});
</script>"""


def _bare_click(bare: Page, game: Game, square: int) -> Timing:
    before = game.opened
    game.play(Move(Action.OPEN, square))
    assert game.board
    opened = [[at, game.board.numbers[at]] for at in squares(game.opened & ~before)]
    bare.evaluate(f"window.next = {json.dumps(opened)}")
    return timed_click(bare, f"#s{square}")


def _game(ours: Page, bare: Page) -> list[tuple[Timing, Timing]]:
    ours.keyboard.press("n")
    bare.reload()
    first = timed_click(ours, f"#s{FIRST_SQUARE}")
    board = saved_game(ours).board
    assert board
    game = Game(board)
    pairs = [(first, _bare_click(bare, game, FIRST_SQUARE))]
    while not game.over:
        square = next(squares(board.safe & ~game.opened))
        pairs.append((timed_click(ours, f"#s{square}"), _bare_click(bare, game, square)))
    return pairs


def main() -> None:
    with rig() as (browser, server), tempfile.TemporaryDirectory() as folder:
        (Path(folder) / "index.html").write_text(BARE_PAGE)
        bare_server = Server(Path(folder))
        ours, bare = new_page(browser), new_page(browser)
        ours.add_init_script(SEEDED)
        settled(ours, server.url + "?difficulty=expert")
        bare.goto(bare_server.url)
        slow_down(ours)
        slow_down(bare)
        pairs = [pair for _ in range(GAMES) for pair in _game(ours, bare)]
        bare_server.stop()
    print(f"A move on Expert, with motion on, slowed {SLOWED} times:")
    drawn = []
    for name, timings in zip(("The game", "Bare grid"), zip(*pairs, strict=True), strict=True):
        changed, until_drawn = zip(*timings, strict=True)
        print(f"  {name}, until changed: {spread(changed)}\n  {name}, until drawn: {spread(until_drawn)}")
        drawn.append(statistics.median(until_drawn))
    print(f"Ratio of medians until drawn: {drawn[0] / drawn[1]:.2f} (limit 1.25, aim 1.1; p95 limit 50 ms)")
