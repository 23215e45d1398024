"""Starting and saving with 10,000 recorded games, beside the same with none."""

from statistics import median

from playwright.sync_api import Page

from tools.pyodide_page import run_python

from .rig import new_page, rig, settled, start_ms

ROUNDS = 15

# Written by the game's own code: every mode and difficulty, and a keen year of everything else.
FILL = """
from datetime import date, timedelta
from minesweeper_core import Game
from minesweeper_core.app.daily.sharing import STRIPS
from minesweeper_core.app.engine import helped
from minesweeper_core.app.engine.address import read_address
from minesweeper_core.app.engine.slots import DEALT_MODES
from minesweeper_core.app.puzzles import documents as puzzles
from minesweeper_core.app.race import races
from minesweeper_core.app.store import dailies, extra_records, history, ledger, replays, summaries
from minesweeper_core.app.store.saves import Saves
from minesweeper_core.coach.puzzles import repeats, rating
from minesweeper_core.coach.puzzles.making import making
from minesweeper_core.coach.puzzles.puzzle import TOPICS
from minesweeper_core.generator.chance import Chance
from minesweeper_core.generator.classic import classic_board
from minesweeper_core.rules.grid import squares
from minesweeper_core.rules.moves import Action, Move
from minesweeper_core.rules.race import run_of
from minesweeper_core.rules.record import Record
from minesweeper_core.rules.sizes import DIFFICULTIES
from minesweeper_core.stats.summary import Cause, Summary
from minesweeper_core.stats.totals import Category, Ledger, Result
from minesweeper_core.work import finish
from ui.main import open_storage

saves = Saves(open_storage(), read_address({}), print, str)
store, chance, totals = saves.games.store, Chance(1), Ledger()
sizes = DIFFICULTIES.values()
kinds = [Category(mode, size, aided) for mode in DEALT_MODES for size in sizes for aided in (False, True)]
results = [
    Result(1_790_000_000 + 600 * at, f"{at:010x}", kinds[at % 18], at % 5 < 3, 10**5 + at, 170, 150, 230)
    for at in range(10_000)
]
for result in results:
    totals.add(result, "device")
store.put(ledger.KEY, ledger.ledger_text(store, ledger.StoredLedger("device", totals, [])))
for key, text in history.pages_with(store, results).items():
    store.put(key, text)
attempt = dailies.DailyAttempt("0123456789", 1_790_000_000, True, "won", 123_456)
days = [date(2026, 1, 1) + timedelta(day) for day in range(365)]
attempts = {f"{day}/{name}": attempt for day in days for name in DIFFICULTIES}
store.write(dailies.KEY, dailies.with_attempts({}, attempts))
store.write(helped.KEY, helped.with_layouts({}, [f"{at:08x}" for at in range(helped.MOST_LAYOUTS)]))
game = Game(classic_board(DIFFICULTIES["expert"], 0, chance))
for square in squares(game.board.safe):
    game.play(Move(Action.OPEN, square, 300 * square))
saves.replays.add({replays.replay_key(*result[:2]): Record.of(game) for result in results[-1000:]}, 2_000_000)

summary = Summary(Cause.NEEDLESS_GUESS, "1-2-2-1")
games = [summaries.SummedGame(*each[:2], False, False, summary) for each in results]
saves.add(summaries.SUMMARIES, games)
saves.add(extra_records.EXTRA_RECORDS, extra_records.ExtraRecords(results, results))
saves.add(STRIPS, {result.identity: "█" * 10 for result in results[:1095]})
outcome = rating.PuzzleOutcome.SOLVED
tries = [rating.Try(at, 1_790_000_000, 1200, outcome, "1-2-2-1", 12_345) for at in range(2000)]
saves.add(puzzles.TRIES, tries)
saves.add(puzzles.SOLVED, dict.fromkeys(TOPICS, 999))
run = run_of(game, game.moves[-1].ms, False)
raced = [races.Race(f"challenge.30x16x99.{at:016x}", run, run) for at in range(200)]
store.write(races.KEY, races.with_races({}, raced))
positions = [finish(making("1-2", chance)) for _ in range(300)]
saves.add(puzzles.REPEATS, [repeats.RepeatPuzzle(each, 739_000, 739_000) for each in positions])
saves.replays.mark_summed_up(saves.replays.all_keys())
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
        games = run_python(full, FILL)
        characters = full.evaluate(_STORED)
        rounds = [(*_round(empty, url), *_round(full, url)) for _ in range(ROUNDS)]
    start, move, full_start, full_move = map(median, zip(*rounds, strict=True))
    print(f"With {games} games: {characters / 1e6:.2f} million characters stored")
    for what, none, many in ("Start", start, full_start), ("A saved move", move, full_move):
        print(f"{what}: {many:.1f} ms, with none {none:.1f} ms, ratio {many / none:.2f}")
