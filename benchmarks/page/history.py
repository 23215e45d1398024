"""Starting and saving with 10,000 recorded games, beside the same with none."""

from statistics import median

from playwright.sync_api import Page

from tools.pyodide_page import run_python

from .rig import new_page, rig, settled, start_ms

ROUNDS = 15

# Written by the game's own code: every mode and difficulty, a year of dailies, and a full store of replays.
_FILL = """
from datetime import date, timedelta
from minesweeper_core import Game
from minesweeper_core.app.saving import dailies, history, records, replays
from minesweeper_core.app.saving.store import Store
from minesweeper_core.app.slots import MODES
from minesweeper_core.generator.chance import Chance
from minesweeper_core.generator.classic import classic_board
from minesweeper_core.rules.grid import squares
from minesweeper_core.rules.moves import Action, Move
from minesweeper_core.rules.record import Record
from minesweeper_core.rules.sizes import DIFFICULTIES
from minesweeper_core.stats.totals import Category, Ledger, Result
from ui.host import open_storage

store, chance, ledger = Store(open_storage(), print, replays.drop_a_replay), Chance(1), Ledger()
sizes = DIFFICULTIES.values()
categories = [Category(mode, size, helped) for mode in MODES for size in sizes for helped in (False, True)]
results = [
    Result(1_790_000_000 + 600 * at, f"{at:010x}", categories[at % 18], at % 5 < 3, 10**5 + at, 170, 150, 230)
    for at in range(10_000)
]
for result in results:
    ledger.add(result, "device")
records.write_records(store, records.Records("device", ledger))
history.merge_into_history(store, results)
attempt = dailies.Attempt("0123456789", 1_790_000_000, True, "won", 123_456)
days = [date(2026, 1, 1) + timedelta(day) for day in range(365)]
dailies.merge_attempts(store, {f"{day}/{name}": attempt for day in days for name in DIFFICULTIES})
game = Game(classic_board(DIFFICULTIES["expert"], 0, chance))
for square in squares(game.board.safe):
    game.play(Move(Action.OPEN, square, 300 * square))
replays.keep_replays(store, {replays.replay_key(*result[:2]): Record.of(game) for result in results[-200:]})
len(history.read_history(store))
"""
_STORED = "Object.entries(localStorage).flat().join('').length"
# A flag is the move with least else to do.
_MOVE_MS = """() => {
  const send = (type, buttons) =>
    s479.dispatchEvent(new PointerEvent(type, { bubbles: true, pointerType: "mouse", buttons }));
  const began = performance.now();
  for (let move = 0; move < 40; move++) { send("pointerdown", 2); send("pointerup", 0); }
  return (performance.now() - began) / 40;
}"""


def _round(page: Page, url: str) -> tuple[float, float]:
    started = start_ms(page, url)
    page.wait_for_selector("html[data-offline=ready]", state="attached")
    return started, page.evaluate(_MOVE_MS)


def main() -> None:
    with rig() as (browser, server):
        url = server.url + "?difficulty=expert"
        empty, full = (settled(new_page(browser), url) for _ in range(2))
        games = run_python(full, _FILL)
        characters = full.evaluate(_STORED)
        rounds = [(*_round(empty, url), *_round(full, url)) for _ in range(ROUNDS)]
    start, move, full_start, full_move = map(median, zip(*rounds, strict=True))
    print(f"With {games} games: {2 * characters / 1e6:.2f} MB stored, at two bytes a character (limit 2)")
    for what, none, many in ("Start", start, full_start), ("A saved move", move, full_move):
        print(f"{what}: {many:.1f} ms, with none {none:.1f} ms, ratio {many / none:.2f} (limit 1.2)")
