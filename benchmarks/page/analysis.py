"""From an edit on the analysis board to its new analysis, on Expert, with the processor slowed."""

from playwright.sync_api import Page

from minesweeper_core import Game, generate
from minesweeper_core.formats.position_code import encode
from minesweeper_core.grid import squares
from minesweeper_core.rules.position import Position

from ..figures import spread
from .rig import SLOWED, new_page, rig, settled, slow_down

GAMES = 6
EDITS_A_GAME = 15

# Times the next key: until the board is no longer busy, and until the frame that shows that is drawn.
_WATCH = """() => { window.answer = new Promise((resolve) => {
  let pressed;
  addEventListener("keydown", (event) => { pressed = event.timeStamp; }, { capture: true, once: true });
  const board = document.querySelector("#board");
  const observer = new MutationObserver(() => {
    if (board.hasAttribute("aria-busy")) return;
    observer.disconnect();
    const changed = performance.now() - pressed;
    requestAnimationFrame(() => {
      const channel = new MessageChannel();
      channel.port1.onmessage = () => resolve([changed, performance.now() - pressed]);
      channel.port2.postMessage(null);
    });
  });
  observer.observe(board, { subtree: true, attributeFilter: ["data-state", "aria-busy"] });
}); }"""


def _edge(game: Game) -> list[int]:
    """The hidden safe squares beside what is open."""
    assert game.board
    return list(squares(game.grid.dilate(game.opened) & game.board.safe & ~game.opened))


def _game(seed: int) -> Game:
    """Each seed's game is further on than the last."""
    game = Game(generate(30, 16, 99, start=(3, 3), seed=seed))
    game.open(3, 3)
    while game.opened.bit_count() < 50 * (seed + 1):
        game.open(*game.grid.position(_edge(game)[0]))
    return game


def _edits(page: Page, game: Game) -> list[tuple[float, float]]:
    """Types in true numbers, so that each edit gives a possible position, with all its odds."""
    assert game.board
    page.evaluate("(hash) => { location.hash = hash; }", f"#position={encode(Position.of(game))}")
    page.click("[data-scene=position] #position-edit")
    timings = []
    for square in _edge(game)[:EDITS_A_GAME]:
        page.focus(f"#s{square}")
        page.wait_for_timeout(250)  # about as long as a quick typist takes
        page.evaluate(_WATCH)
        page.keyboard.press(str(game.board.numbers[square]))
        timings.append(tuple(page.evaluate("window.answer")))
    return timings


def main() -> None:
    with rig() as (browser, server):
        page = settled(new_page(browser), server.url)
        slow_down(page)
        timings = [timing for seed in range(GAMES) for timing in _edits(page, _game(seed))]
        print(f"An edit on the analysis board, on Expert, slowed {SLOWED} times (p95 limit 100)")
        for label, times in zip(("changed", "drawn"), zip(*timings, strict=True), strict=True):
            print(f"  until {label:<8}{spread(times)}")
