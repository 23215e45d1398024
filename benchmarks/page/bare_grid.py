"""The yardstick for the page's benchmarks: a grid in plain JavaScript that only has to draw."""

import json
import random

from playwright.sync_api import Browser

from minesweeper_core import Board, Game, generate
from minesweeper_core.rules.grid import squares
from minesweeper_core.rules.moves import Action, Move

from .rig import new_page, slow_down
from .timing import Timing, timed_click

FIRST_SQUARE = 93
# Until the game's motion is over. It would slow the grid, and so flatter every ratio.
_QUIET_MS = 400
# 480 divs of the game's size. It is told beforehand which squares a release opens.
_PAGE = """<!doctype html><style>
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


class BareGrid:
    def __init__(self, browser: Browser) -> None:
        self._page = new_page(browser)
        self._page.route("**/*", lambda route: route.fulfill(body=_PAGE, content_type="text/html"))
        self._chance = random.Random(0)
        slow_down(self._page)
        self.game = self.start(self._any_board())

    def _any_board(self) -> Board:
        return generate(30, 16, 99, seed=self._chance.getrandbits(32))

    def start(self, board: Board) -> Game:
        self._page.goto("http://localhost/")
        self.game = Game(board)
        return self.game

    def open(self, square: int) -> Timing:
        game, before = self.game, self.game.opened
        game.play(Move(Action.OPEN, square))
        assert game.board
        opened = [[at, game.board.numbers[at]] for at in squares(game.opened & ~before)]
        self._page.evaluate(f"window.next = {json.dumps(opened)}")
        self._page.wait_for_timeout(_QUIET_MS)
        return timed_click(self._page, f"#s{square}")

    def next_square(self) -> int:
        assert self.game.board
        return next(squares(self.game.board.safe & ~self.game.opened))

    def any_move(self) -> Timing:
        """The next move of an Expert game of its own, to take turns with something that is no move."""
        if self.game.over:
            self.start(self._any_board())
        return self.open(self.next_square())
